// The formats for a solved puzzle that can hold If, Mark and Again. Change nothing here, and add a version instead.
import { type Codec, fields, text, whole } from '../core/codec';
import { SEED } from '../core/replay-code';
import { PUZZLE_FIELDS, ROW } from './puzzle-codec';
import type { PuzzleRun } from './runs-v1';

const RUN_FIELDS = { id: text(64), par: whole(1, 32), ...PUZZLE_FIELDS, program: ROW };

export const PUZZLE_V2: Codec<PuzzleRun> = fields<PuzzleRun>(RUN_FIELDS);

/** It holds the puzzle as well as its seed, so that it can be played without generating anything. */
export interface EndlessRun extends PuzzleRun {
  readonly seed: number;
}

export const ENDLESS_V1: Codec<EndlessRun> = fields<EndlessRun>({ seed: SEED, ...RUN_FIELDS });
