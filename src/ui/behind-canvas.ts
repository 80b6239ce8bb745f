import { effect } from '@preact/signals';
import { fromTheme } from '../theme/look';
import { loadFolders } from '../theme/packs';
import { elementById } from './mount';

/** Lays a folder's backdrop behind the canvas, as soon as it has loaded. Returns the way to take it away. */
export function showBehindCanvas(folder: string, className: string): () => void {
  const picture = Object.assign(new Image(), { className, alt: '' });
  elementById('stage').prepend(picture);
  // A round can be played without it.
  loadFolders([folder]).catch(() => undefined);
  const stop = effect(() => {
    const address = fromTheme('pictures', `${folder}/backdrop`);
    if (address && picture.getAttribute('src') !== address) picture.src = address;
  });
  return () => {
    stop();
    picture.remove();
  };
}
