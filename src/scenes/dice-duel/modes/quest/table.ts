// What the screen shows of a run. It trails the rules, one event at a time.

import type { ActId } from '../../../../domain/dice-duel/quest/content/acts';
import type { Cause, Happening, QuestEvent, Stat } from '../../../../domain/dice-duel/quest/events';
import { actOf } from '../../../../domain/dice-duel/quest/roads';
import type { Both, Fight, Fighter, HeroState, QuestState } from '../../../../domain/dice-duel/quest/state';

export interface Table {
  /** The run as it last stood still. */
  readonly state: QuestState;
  readonly act: ActId;
  readonly hero: HeroState;
  /** Undefined between fights. */
  readonly fight?: Fight;
  /** What the turn has done so far, from Strike or a fumble on. */
  readonly effects?: readonly QuestEvent[];
  readonly isFumble?: boolean;
  /** For each of the hero's dice, how often it has been rerolled in this turn. */
  readonly rolls: readonly number[];
}

export function tableAt(state: QuestState, rolls: readonly number[] = []): Table {
  return { state, act: actOf(state).id, hero: state.hero, fight: 'fight' in state ? state.fight : undefined, rolls };
}

function changeBy(table: Table, event: QuestEvent, after: QuestState): Partial<Table> {
  const { fight, effects, rolls } = table;
  switch (event.type) {
    case 'fight-began':
      return after.phase === 'fight'
        ? { ...tableAt(after), fight: { ...after.fight, turn: 0, sides: [], foeFaces: [], stolen: [], webbed: [] } }
        : {};
    case 'turn-began':
      return { fight: { ...event.fight, stolen: [], webbed: [] }, effects: undefined, isFumble: false, rolls: [] };
    case 'rerolled':
      return {
        fight: event.fight,
        rolls: event.fight.sides.map((_, die) => (rolls[die] ?? 0) + Number(event.dice.includes(die))),
      };
    case 'struck':
    case 'fumbled':
      return { effects: [], isFumble: event.type === 'fumbled' };
    case 'stolen':
    case 'webbed':
      return { fight: fight && { ...fight, [event.type]: [...fight[event.type], event.die] } };
    case 'poisoned':
      return {
        effects: effects && [...effects, event],
        fight: fight && { ...fight, poison: { ...fight.poison, [event.who]: fight.poison[event.who] + event.amount } },
      };
    case 'gained':
    case 'paid':
      return { hero: { ...after.hero, points: table.hero.points } };
    default:
      return { effects: effects && [...effects, event] };
  }
}

/** `after` is where the whole step ends. The points change apart from this, when a blow lands. */
export function withEvent(table: Table, event: QuestEvent, after: QuestState): Table {
  return { ...table, ...changeBy(table, event, after) };
}

export function withPoints(table: Table, points: Both<number>): Table {
  const { hero, fight } = table;
  return { ...table, hero: { ...hero, points: points.hero }, fight: fight && { ...fight, points: points.foe } };
}

export function totalOf(effects: readonly QuestEvent[], who: Fighter, stat: Stat): number {
  const last = effects.findLast((event) => event.type === 'tallied' && event.who === who && event.stat === stat);
  return last?.type === 'tallied' ? last.total : 0;
}

/** Names the thing on the screen that a cause stands for. */
export function sourceOf(cause: Cause): string {
  return 'die' in cause ? `${cause.type} ${cause.die}` : cause.type === 'charm' ? cause.charm : cause.type;
}

/** A tally that is no more than what a die's face shows. */
export function isPlainTally(event: Happening): boolean {
  return event.type === 'tallied' && 'die' in event.cause && event.target === undefined;
}
