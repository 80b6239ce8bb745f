import type { GameManifest } from './scenes/common/manifest';
import { diceDuel } from './scenes/dice-duel/manifest';
import { pacman } from './scenes/pacman/manifest';
import { robotLab } from './scenes/robot-lab/manifest';

/** The only list of games, in the menu's order. */
export const GAMES: readonly [GameManifest, ...GameManifest[]] = [pacman, diceDuel, robotLab];
