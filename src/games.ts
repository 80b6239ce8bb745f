import { gameAlone } from './alone';
import type { GameManifest } from './scenes/common/manifest';
import { diceDuel } from './scenes/dice-duel/manifest';
import { pacman } from './scenes/pacman/manifest';
import { robotLab } from './scenes/robot-lab/manifest';

/** The only list of games, in the menu's order. */
export const ALL_GAMES: readonly [GameManifest, ...GameManifest[]] = [pacman, diceDuel, robotLab];

const alone = import.meta.env.EDITION !== 'web' && gameAlone(ALL_GAMES);

/** The ones that this site has. */
export const GAMES: typeof ALL_GAMES = alone ? [alone] : ALL_GAMES;
