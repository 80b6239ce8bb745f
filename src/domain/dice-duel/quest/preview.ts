import { Clash } from './clash';
import { facesOf } from './dice';
import type { QuestEvent, Totals } from './events';
import type { Both, FightState } from './state';

export interface StrikePreview {
  /** After the turn, and before the rest that follows a win. */
  readonly points: Both<number>;
  /** With every bonus. */
  readonly totals: Both<Readonly<Totals>>;
  /** The poison that each will suffer from afterwards. */
  readonly poison: Both<number>;

  /** Exactly the events that Strike tells after `struck`, up to the next turn or the end of the fight. */
  readonly effects: readonly QuestEvent[];
}

/** What Strike would do now. With `isFumble`, what a fumble in the next reroll would. */
export function previewStrike(state: FightState, isFumble = false): StrikePreview {
  const effects: QuestEvent[] = [];
  const rerolls = state.fight.rerolls + Number(isFumble);
  const { points, totals, poison } = new Clash(state, effects).play(facesOf(state.fight), rerolls, isFumble);

  return { points, totals, poison, effects };
}
