import { effect } from '@preact/signals';
import { fromTheme } from '../../../theme/look';
import type { Art } from '../../../theme/theme';
import { elementById } from '../../../ui/mount';
import { PACMAN_ART } from '../art';
import '../../../../assets/classic/worlds.css';
import '../../../../assets/lantern/worlds.css';
import './scenery.css';

export function sceneryArt(name: string): Art {
  return { ...PACMAN_ART, folders: [`pacman/${name}`] };
}

/** Lays a scenery's backdrop behind the canvas, as soon as it has loaded. Returns the way to take it away. */
export function showBackdrop(name: string): () => void {
  const picture = Object.assign(new Image(), { className: 'scenery', alt: '' });
  elementById('stage').prepend(picture);
  const stop = effect(() => {
    const address = fromTheme('pictures', `pacman/${name}/backdrop`);
    if (address && picture.getAttribute('src') !== address) picture.src = address;
  });
  return () => {
    stop();
    picture.remove();
  };
}
