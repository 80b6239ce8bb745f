// How each kind of screen is loaded: its code, its words and its pictures side by side.
import { lazyPart, type Part } from '../../app/loading/part';
import { loadPlayWords } from '../../app/words/translations';
import { loadFolders } from '../../theme/packs';
import type { Art } from '../../theme/theme';
import { elementById } from '../../ui/mount';

export const ENGINE = lazyPart(async () => (await import('../../engine/stage')).startStage(elementById('stage')));

export async function loadArt({ folders, onCanvas }: Art): Promise<void> {
  const [, pictures] = await Promise.all([loadFolders(folders), onCanvas && import('../../engine/pictures')]);
  if (onCanvas) await pictures?.decodePictures(onCanvas);
}

/** Pictures alone, for a screen that is already on show. */
export function artPart(art: Art): Part<Art> {
  return lazyPart(() => loadArt(art).then(() => art));
}

/** For HTML. */
export function screenPart<T extends object>(
  importCode: () => Promise<T>,
  art: Art = { folders: [], words: 'tools' },
): Part<T> {
  return lazyPart(async () => (await Promise.all([importCode(), loadPlayWords(art.words), loadArt(art)]))[0]);
}

/** For a module whose default export runs a Phaser scene. */
export function scenePart<T extends object>(importCode: () => Promise<{ readonly default: T }>, art: Art): Part<T> {
  return screenPart(async () => (await Promise.all([importCode(), ENGINE.load()]))[0].default, art);
}

/** For a scene that shows no words. */
export function backdropPart<T extends object>(importCode: () => Promise<{ readonly default: T }>, art: Art): Part<T> {
  return lazyPart(async () => (await Promise.all([importCode(), ENGINE.load(), loadArt(art)]))[0].default);
}
