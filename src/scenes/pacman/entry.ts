import type { GameEntry } from '../common/game-entry';
import { createBackdrop } from './backdrop';
import { EditorScene } from './editor/editor-scene';
import { MazeImporter } from './library/importer';
import { ARCADE_LEVELS, LEVELS, MODES } from './mazes';
import { MazeOptions } from './menu-options';
import { MazePreview, PacmanCard } from './menu-panels';
import { ARCADE } from './modes/arcade';
import { TIME_TRIAL } from './modes/time-trial';
import { PacmanScene } from './pacman-scene';
import { PacmanHowTo, PacmanRecords } from './pages';
import { usePacmanWords } from './words';

export const pacman: GameEntry = {
  id: 'pacman',
  modes: MODES,
  // An empty list would mean a game that needs no level.
  levels: LEVELS.length > 0 ? LEVELS.map(({ maze }) => maze !== undefined) : [false],
  levelsIn: { arcade: ARCADE_LEVELS, practice: ARCADE_LEVELS },
  formats: [TIME_TRIAL.format, ARCADE.format],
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
