// Translations come without their keys, in the order of the English ones. See build/catalogue-files.ts.
import type { Catalogue } from '../../locales/phrases';

const keys = new Map<string, readonly string[]>();

/** The build makes each English catalogue call this, with its path in the language's folder. */
export function noteKeys(path: string, english: Catalogue): Catalogue {
  keys.set(path, Object.keys(english));
  return english;
}

/** -1 if that catalogue has no such phrase. */
export function placeOf(path: string, key: string): number {
  return keys.get(path)?.indexOf(key) ?? -1;
}
