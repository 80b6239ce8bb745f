import { damageOf } from './symbol-dice';

export const PRESS = { dice: 8, openingGuard: 4, boutsToWin: 2 } as const;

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

export function stakesOf({ swords, guard }: Position): Stakes {
  const shields = PRESS.dice - swords;
  return { damage: damageOf(swords, guard), shields, fumbleChance: 0.5 ** shields };
}
