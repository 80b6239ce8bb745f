import type { Art } from '../../theme/theme';

export const PACMAN_ART: Art = { folders: ['pacman'], onCanvas: /^pacman\/|^ui\/(star|spark|target)$/ };

const WALL_COLOURS = 3;

/** The name of a colour token. `number` is the level's, or 0, and `stage` counts the mazes that a game has been through. */
export function wallColourOf(number: number, stage = 0): string {
  return `wall-${((Math.max(0, number - 1) + stage) % WALL_COLOURS) + 1}`;
}
