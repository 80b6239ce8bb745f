// Version 1 of the format for a solved puzzle: JSON, in which a card's name is its permanent id. It is released:
// change nothing here, and add a version instead.
import * as v from 'valibot';
import { type Codec, converted, ensure, text } from '../core/codec';
import { CARDS, type Card, steers } from './cards';
import { PuzzleSchema } from './puzzle-file';
import type { PuzzleSetup } from './puzzle-round';

/** The whole puzzle, and the program that solved it. */
export interface PuzzleRun extends PuzzleSetup {
  readonly program: readonly Card[];
}

const MOST_CARDS = 32;
const Stored = v.object({
  id: v.pipe(v.string(), v.maxLength(64)),
  par: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_CARDS)),
  ...PuzzleSchema.entries,
  program: v.pipe(v.array(v.picklist(CARDS)), v.maxLength(MOST_CARDS)),
});

/** Drops the fields that are not stored, and puts the rest in order. */
function checked(run: unknown): PuzzleRun {
  const result = v.safeParse(Stored, run);
  ensure(result.success);
  const { cards, fixed, program } = result.output;
  // If, Mark and Again came later.
  ensure(![...cards, ...fixed, ...program].some(steers));
  return result.output;
}

export const PUZZLE_V1: Codec<PuzzleRun> = converted(
  text(256 * 1024),
  (run) => JSON.stringify(checked(run)),
  (json) => checked(JSON.parse(json)),
);
