import * as v from 'valibot';
import { asChoice, note } from '../saves/slot';

/** How fast the lab shows its steps, in puzzles and on the bench. */
export const LAB_SPEED = asChoice(note('robot-lab/speed', v.picklist([0.5, 1, 2, 4])));
