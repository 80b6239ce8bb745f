import './room.css';
import { effect } from '@preact/signals';
import { fromTheme } from '../../theme/look';
import { loadFolders } from '../../theme/packs';
import { elementById } from '../../ui/mount';

/** Lays a room's backdrop behind the canvas, as soon as it has loaded. Returns the way to take it away. */
export function showRoom(room: number): () => void {
  const folder = `robot-lab/room-${room}`;
  const picture = Object.assign(new Image(), { className: 'lab-room', alt: '' });
  elementById('stage').prepend(picture);
  // The lab can be played without it.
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
