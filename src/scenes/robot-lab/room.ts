import './room.css';
import { showBehindCanvas } from '../../ui/behind-canvas';

/** Returns the way to take the room's backdrop away. */
export function showRoom(room: number): () => void {
  return showBehindCanvas(`robot-lab/room-${room}`, 'lab-room');
}
