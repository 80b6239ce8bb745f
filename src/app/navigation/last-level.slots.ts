import * as v from 'valibot';
import { asChoice, note } from '../saves/slot';

// Both by game.
export const LAST_LEVEL = asChoice(note('*/level', v.number()));
export const LAST_MODE = asChoice(note('*/mode', v.string()));

/** The game that was played last, on which the menu opens. */
export const LAST_GAME = asChoice(note('menu/game', v.string()));
