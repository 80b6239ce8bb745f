import * as v from 'valibot';
import { note } from '../saves/slot';

/** By game. */
export const LAST_LEVEL = note('*/level', v.number());
