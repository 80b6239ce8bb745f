import * as v from 'valibot';
import { note, record } from '../saves/slot';

// Both by puzzle.
export const STARS = record('robot-lab/*/stars', Math.max);
/** The row of cards as the player left it. */
export const PROGRAM = note('robot-lab/*/program', v.array(v.string()));
