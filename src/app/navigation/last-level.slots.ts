import * as v from 'valibot';
import { asChoice, note } from '../saves/slot';

// Both by game.
export const LAST_LEVEL = asChoice(note('*/level', v.number()));
export const LAST_MODE = asChoice(note('*/mode', v.string()));
