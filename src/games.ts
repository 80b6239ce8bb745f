import type { GameManifest } from './scenes/common/manifest';
import { diceDuel } from './scenes/dice-duel/manifest';
import { pacman } from './scenes/pacman/manifest';
import { robotLab } from './scenes/robot-lab/manifest';

/** The only list of games, in the menu's order. */
export const ALL_GAMES: readonly [GameManifest, ...GameManifest[]] = [pacman, diceDuel, robotLab];

/** The page of a zip with one game names it. Tests read this list in Node, where there is no page. */
const alone =
  import.meta.env.EDITION !== 'web' &&
  ALL_GAMES.find(({ id }) => id === globalThis.document?.documentElement.dataset.game);

/** The ones that this site has. */
export const GAMES: typeof ALL_GAMES = alone ? [alone] : ALL_GAMES;
