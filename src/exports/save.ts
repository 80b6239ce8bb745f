import { upgradeSave } from '../app/saves/all-slots';
import { mergeBehind } from '../app/saves/merge';
import { EMPTY_SAVE, MAX_SAVE_BYTES, readSave, type Save, writeSave } from '../app/saves/save-format';

function read(text: string | null, which: string): Save {
  if (text === null) return EMPTY_SAVE;
  if (typeof text !== 'string') throw new TypeError(`The ${which} save must be a text or null.`);
  if (text.length > MAX_SAVE_BYTES)
    throw new RangeError(`The ${which} save is over ${MAX_SAVE_BYTES} characters long.`);
  const { save, state } = readSave(text);
  if (state === 'newer') throw new RangeError(`The ${which} save comes from a newer version of Trio Arcade.`);
  if (state === 'unreadable') throw new SyntaxError(`The ${which} text is not a Trio Arcade save.`);
  return upgradeSave(save);
}

/**
 * One save from two of the same player's, with the better of each record. Where only one can hold, as with a setting,
 * the second does. `null` is a new player's, and of a damaged save it takes what can be read. It throws for any other text.
 */
export function mergeSaves(a: string | null, b: string | null): string {
  const earlier = read(a, 'first');
  const merged = writeSave(mergeBehind(read(b, 'second'), earlier));
  if (merged.length > MAX_SAVE_BYTES)
    throw new RangeError(`Together the saves are over ${MAX_SAVE_BYTES} characters long.`);
  return merged;
}
