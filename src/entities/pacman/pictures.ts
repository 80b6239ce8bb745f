// The names of Pacman's pictures, for the canvas and the HTML alike.
import { BONUS_POINTS } from '../../domain/pacman/arcade/tables';
import type { Ghost } from '../../domain/pacman/ghost';

export function ghostPicture(kind: Ghost['kind']): string {
  if (kind === 'follower' || kind === 'boss') return `pacman/extras/${kind}`;
  return `pacman/${kind === 'chaser' ? 'smart-ghost' : kind}`;
}

export function playerPicture(player: number): string {
  return player === 0 ? 'pacman/player' : 'pacman/player-2';
}

export function bonusFrame(points: number): number {
  return Math.max(0, BONUS_POINTS.indexOf(points));
}
