// Quest's rules from the outside. docs/quest-code.md lists what else a screen can ask of a state.
import type { RoundStatus, Rules, Snapshots } from '../../core/rules';
import { contentOf } from './content/editions';
import { canReroll } from './dice';
import type { QuestEvent } from './events';
import { endTurn, reroll } from './fight';
import { canPay } from './items';
import { takeOffer } from './offers';
import { canPlace, faceIn } from './placing';
import { offerRewards, roadsAhead, takeRoad } from './roads';
import type { Progress, QuestCommand, QuestSetup, QuestState } from './state';
import { beginFight } from './turn';

/** A run at the first turn of its first fight, with both sides' dice rolled. */
export function beginQuest(setup: QuestSetup): QuestState {
  const { heroes, lesson } = contentOf({ setup });
  const { points, dice, charm } = heroes[setup.hero];
  const hero = { points, maxPoints: points, dice, charms: [charm], spent: [] };
  const progress: Progress = { setup, hero, fightsWon: 0, turns: 0, fumbles: 0, bestTurn: 0 };
  return beginFight(progress, roadsAhead(progress)[0] ?? { foe: lesson.foe, rank: 'plain' }, []);
}

export function isLegal(state: QuestState, command: QuestCommand): boolean {
  if (command.type === 'choose') {
    const { option, place } = command;
    if (state.phase === 'road') return option in state.roads && !place;
    const offer = 'offers' in state ? state.offers[option] : undefined;
    if (!offer || !canPay(state, offer.cost)) return false;
    const face = faceIn(offer);
    return face && place ? canPlace(state, face, place) : !face && !place;
  }
  if (state.phase !== 'fight') return false;
  if (command.type === 'strike') return true;
  const { dice } = command;
  return dice.length > 0 && dice.every((die, index) => dice.indexOf(die) === index && canReroll(state, die).ok);
}

function obey(state: QuestState, command: QuestCommand, log: QuestEvent[]): QuestState {
  if (state.phase === 'fight') {
    if (command.type !== 'reroll') return endTurn(state, false, log);
    // A replay stores the dice as a set, so their order must not show.
    const dice = command.dice.toSorted((a, b) => a - b);
    return reroll(state, dice, log);
  }
  if (command.type !== 'choose' || state.phase === 'over') return state;
  if (state.phase === 'road') {
    const road = state.roads[command.option];
    return road ? takeRoad(state, road, log) : state;
  }
  const offer = state.offers[command.option];
  const next = offer ? takeOffer(state, offer, command.place, log) : state;
  return state.phase === 'reward' ? offerRewards(next, state.picksLeft - 1) : beginFight(next, state.road, log);
}

/** An illegal command gives the same state back, and no event. */
export function advance(state: QuestState, command: QuestCommand): { state: QuestState; events: QuestEvent[] } {
  const events: QuestEvent[] = [];
  return { state: isLegal(state, command) ? obey(state, command, events) : state, events };
}

export interface QuestSnapshot {
  readonly state: QuestState;
  readonly given: readonly QuestCommand[];
}

export class Quest implements Rules<QuestCommand, QuestEvent>, Snapshots<QuestSnapshot> {
  state: QuestState;
  /** The legal commands so far. */
  given: readonly QuestCommand[] = [];

  constructor(setup: QuestSetup) {
    this.state = beginQuest(setup);
  }

  get status(): RoundStatus {
    if (this.state.phase === 'over') return this.state.outcome;
    return this.given.length ? 'playing' : 'ready';
  }

  step(command: QuestCommand): readonly QuestEvent[] {
    const { state, events } = advance(this.state, command);
    if (state !== this.state) this.given = [...this.given, command];
    this.state = state;
    return events;
  }

  snapshot(): QuestSnapshot {
    return { state: this.state, given: this.given };
  }

  restore({ state, given }: QuestSnapshot): void {
    this.state = state;
    this.given = given;
  }
}
