import type { GameEntry } from '../common/game-entry';
import { createBackdrop } from './backdrop';
import { EditorScene } from './editor/editor-scene';
import { MazeImporter } from './library/importer';
import { LEVELS } from './mazes';
import { MazeOptions, MazePreview, PacmanCard } from './menu-panels';
import { PacmanScene } from './pacman-scene';
import { PacmanHowTo, PacmanRecords } from './pages';
import { usePacmanWords } from './words';

export const pacman: GameEntry = {
  id: 'pacman',
  modes: ['time-trial'],
  // An empty list would mean a game that needs no level.
  levels: LEVELS.length > 0 ? LEVELS.map(({ maze }) => maze !== undefined) : [false],
  Card: PacmanCard,
  Preview: MazePreview,
  Options: MazeOptions,
  Title: () => usePacmanWords()('title'),
  Records: PacmanRecords,
  HowTo: PacmanHowTo,
  createBackdrop,
  Importer: MazeImporter,
  createScenes: (app) => [new PacmanScene(app), new EditorScene(app)],
};
