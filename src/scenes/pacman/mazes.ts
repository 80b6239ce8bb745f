import files from 'virtual:mazes';
import type { App } from '../../app/app';
import type { Choice, CustomLevel } from '../../app/choice';
import type { Draft } from '../../app/pacman/drawing';
import { fromBase64 } from '../../domain/core/bytes';
import type { Difficulty } from '../../domain/core/difficulty';
import { fingerprint, type Maze } from '../../domain/level/maze';
import { type Reading, readLevelFile } from '../../domain/level/read-level';

export interface Level extends Reading {
  /** Tells it from the others in the menu. */
  readonly id: string;
  /** The file's title, or else its name. It is the user's own text. */
  readonly name: string;
  readonly wallColour: string;
}

const WALL_COLOURS = 3;

export const LEVELS: readonly Level[] = files.map(({ file, base64 }, index) => {
  const reading = readLevelFile(fromBase64(base64));
  const name = reading.maze?.name || file.replace(/\.txt$/i, '');
  return { ...reading, id: file, name, wallColour: `wall-${(index % WALL_COLOURS) + 1}` };
});

/** The number of the next playable maze after this one, if there is any. */
export function nextLevel(level: number): number | undefined {
  const next = LEVELS.findIndex(({ maze }, index) => index >= level && maze !== undefined);
  return next < 0 ? undefined : next + 1;
}

/** `speed` is in percent. */
export function recordKey(maze: Maze, difficulty: Difficulty, speed: number): string {
  return `pacman/time-trial/${fingerprint(maze)}/${difficulty}${speed < 100 ? `/${speed}` : ''}`;
}

export function levelOf({ level, custom }: Choice): Level | undefined {
  return custom ? { ...custom, name: custom.draft?.name ?? '', wallColour: 'wall-1' } : LEVELS[level - 1];
}

function choosePacman(app: App): void {
  if (app.choice.value.game !== 'pacman') app.choose({ game: 'pacman', mode: 'time-trial', level: 1 });
}

export function chooseCustom(app: App, custom: CustomLevel): void {
  choosePacman(app);
  app.choose({ custom });
}

/** With no draft, the editor goes on with its last one. */
export function openEditor(app: App, draft?: Omit<Draft, 'isChanged'>): void {
  choosePacman(app);
  app.open('editor', { draft });
}
