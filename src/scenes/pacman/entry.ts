import type { GameEntry } from '../common/game-entry';
import { LEVELS } from './mazes';
import { MazeOptions, MazePreview, PacmanCard } from './menu-panels';
import { PacmanScene } from './pacman-scene';

export const pacman: GameEntry = {
  id: 'pacman',
  modes: ['time-trial'],
  // An empty list would mean a game that needs no level.
  levels: LEVELS.length > 0 ? LEVELS.map(({ maze }) => maze !== undefined) : [false],
  Card: PacmanCard,
  Preview: MazePreview,
  Options: MazeOptions,
  createScene: (app) => new PacmanScene(app),
};
