import type { GameEntry } from './scenes/common/game-entry';
import { diceDuel } from './scenes/dice-duel/entry';
import { pacman } from './scenes/pacman/entry';
import { robotLab } from './scenes/robot-lab/entry';

/** The only list of games, in the menu's order. */
export const GAMES: readonly [GameEntry, ...GameEntry[]] = [pacman, diceDuel, robotLab];
