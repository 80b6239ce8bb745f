import type { Difficulty } from '../../domain/core/difficulty';
import type { Pair } from '../../domain/dice-duel/duel';
import type { Saves } from '../saves/saves';
import { LOSSES, WINS } from './duel.slots';

/** Classic has one tally, since the difficulty changes only the face across the table. */
export const CLASSIC_TALLY = 'classic';

export function pressTally(difficulty: Difficulty): string {
  return `press/${difficulty}`;
}

/** Games won and lost against the computer, ever. */
export function tallyOf(saves: Saves, tally: string): Pair<number> {
  return [saves.entry(WINS, tally).get() ?? 0, saves.entry(LOSSES, tally).get() ?? 0];
}
