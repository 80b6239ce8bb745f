import table from '../../assets/classic/icons.json';
import { pictureName } from './pictures';

/** The icon table: a single character, and the picture that stands for it in the game's own texts. */
export const ICONS: ReadonlyMap<string, string> = new Map(
  Object.entries(table).map(([character, file]) => [character, pictureName(file)]),
);
