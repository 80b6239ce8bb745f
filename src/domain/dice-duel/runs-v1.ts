// Version 1 of the formats for Classic and Press. It is released: change nothing here, and add a version instead.
import { fields, listOf, oneOf, text, whole, withFrozen } from '../core/codec';
import { SEED } from '../core/replay-code';
import type { DuelCommand } from './duel';
import type { PressTuning } from './press-rules';

export interface DuelRun {
  readonly seed: number;
  readonly players: 1 | 2;
  /** As typed. */
  readonly names: readonly string[];
  /** Press has its own count, and ignores this. */
  readonly dice: number;
  /** Those of both seats, so that a replay outlasts any change to the computer's play. */
  readonly commands: readonly DuelCommand[];
}

export interface PressRun extends DuelRun {
  readonly tuning: PressTuning;
}

export const CLASSIC_V1 = fields<DuelRun>({
  seed: SEED,
  players: oneOf({ 0: 1, 1: 2 }),
  names: listOf(text(64), 2, 2),
  dice: whole(1, 20),
  commands: listOf(oneOf({ 0: 'roll', 1: 'strike', 2: 'press' }), 1, 10_000),
});

export const PRESS_V1 = withFrozen(CLASSIC_V1, { tuning: { points: 10, dice: 8, openingGuard: 4, boutsToWin: 2 } });
