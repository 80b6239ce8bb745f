import * as v from 'valibot';
import { asChoice, note } from '../saves/slot';

/** By game. */
export const LAST_LEVEL = asChoice(note('*/level', v.number()));
