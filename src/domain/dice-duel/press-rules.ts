import { damageOf } from './symbol-dice';

/** Every number that decides a match of Press. */
export interface PressTuning {
  /** What both begin a bout with. */
  readonly points: number;
  readonly dice: number;
  /** The guard that a bout's first turn has to get past. */
  readonly openingGuard: number;
  readonly boutsToWin: number;
}

export const PRESS: PressTuning = { points: 10, dice: 8, openingGuard: 4, boutsToWin: 2 };

/** All that matters to the player whose turn it is, before the roll. */
export interface Stand {
  readonly own: number;
  readonly opponent: number;
  /** The opponent's guard. */
  readonly guard: number;
}

/** A choice between Strike and Press. */
export interface Position extends Stand {
  readonly swords: number;
}

/** What a player is told before choosing. */
export interface Stakes {
  readonly damage: number;
  /** The shields: the guard that a strike leaves, and the dice that a press rerolls. */
  readonly shields: number;
  readonly fumbleChance: number;
}

export function stakesOf({ swords, guard }: Position, { dice } = PRESS): Stakes {
  const shields = dice - swords;
  return { damage: damageOf(swords, guard), shields, fumbleChance: 0.5 ** shields };
}
