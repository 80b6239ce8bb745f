import { contentOf } from './content/editions';
import type { Intent } from './content/foes';
import type { FightState } from './state';

export interface FoeStatus {
  /** What is special about this turn. */
  readonly intent?: Intent;
  /** The next turn with another intent: 1 is the one after this. */
  readonly next?: { readonly intent: Intent; readonly inTurns: number };
  /** The swords that it has gained so far, and in how many turns it gains the next. */
  readonly rage: number;
  readonly turnsToRage: number;
}

export function foeStatus(state: FightState): FoeStatus {
  const { foes, rageEvery } = contentOf(state);
  const { turn, foe } = state.fight;
  const { cycle = [] } = foes[foe];
  const [intent, ...later] = cycle.map((_, ahead) => cycle[(turn - 1 + ahead) % cycle.length]);
  const coming = later.find(Boolean);
  return {
    intent,
    next: coming && { intent: coming, inTurns: later.indexOf(coming) + 1 },
    rage: Math.floor(turn / rageEvery),
    turnsToRage: rageEvery - (turn % rageEvery),
  };
}
