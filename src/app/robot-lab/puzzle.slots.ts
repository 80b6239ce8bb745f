import * as v from 'valibot';
import { note, record } from '../saves/slot';

// All by puzzle.
export const STARS = record('robot-lab/*/stars', Math.max);
/** The row of cards as the player left it. */
export const PROGRAM = note('robot-lab/*/program', v.array(v.string()), (own, other) => (own.length > 0 ? own : other));

/** The shortest row that has solved it. */
export const SOLUTION = note('robot-lab/*/solution', v.array(v.string()), (own, other) =>
  other.length < own.length ? other : own,
);
