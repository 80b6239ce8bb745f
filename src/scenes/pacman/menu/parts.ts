import { lazyPart } from '../../../app/loading/part';
import { loadArt, screenPart } from '../../common/parts';
import { MAZE_TOOLS_ART, PACMAN_ART } from '../art';

/** The picture of the chosen maze, and the player's own mazes. The menu works before it has arrived. */
export const MAZE_PREVIEW = lazyPart(
  async () => (await Promise.all([import('./maze-preview'), loadArt(PACMAN_ART)]))[0],
);

export const MAZE_PROBLEMS = screenPart(() => import('../level-problems'));

export const MY_MAZES = screenPart(() => import('../library/my-mazes'), MAZE_TOOLS_ART);
