import type { Part } from '../../../app/loading/part';
import { screenPart } from '../../common/parts';

export const ROOM_FOLDERS = [1, 2, 3, 4, 5, 6].map((room) => `robot-lab/room-${room}`);
const PARTS = ROOM_FOLDERS.map((folder) => screenPart(async () => ({}), { folders: [folder] }));

/** Loads the picture of a room. */
export function roomPart(room: number): Part<object> | undefined {
  return PARTS[room - 1];
}

/** Puzzles outside the campaign go round the factory, a room for each count. */
export function roomAt(count: number): number {
  return (Math.abs(count) % ROOM_FOLDERS.length) + 1;
}
