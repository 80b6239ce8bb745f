import type { Art } from '../../theme/theme';

export const PACMAN_ART: Art = { folders: ['pacman'], onCanvas: /^pacman\/|^ui\/(star|spark|target)$/ };
/** For a screen that can show any tile, Journey's too. */
export const ALL_TILES_ART: Art = { ...PACMAN_ART, folders: ['pacman', 'pacman/extras'] };

const WALL_COLOURS = 3;

/** The name of a colour token. `number` is the level's, or 0, and `stage` counts the mazes that a game has been through. */
export function wallColourOf(number: number, stage = 0): string {
  return `wall-${((Math.max(0, number - 1) + stage) % WALL_COLOURS) + 1}`;
}

/** For the editor and the library. */
export const MAZE_TOOLS_ART: Art = { ...ALL_TILES_ART, words: 'tools' };
