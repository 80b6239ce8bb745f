// The mazes that the menu offers, and the ways to choose one.
import type { App } from '../../app/app';
import type { Choice, CustomLevel } from '../../app/choice';
import { CAMPAIGN_LENGTH, campaign, FILES } from '../../app/pacman/catalogue';
import type { Draft } from '../../app/pacman/draft-store';
import { generateMaze, seedOfDay } from '../../domain/level/generator';
import { fingerprint, type Maze } from '../../domain/level/maze';
import { checkDraft, type Reading } from '../../domain/level/read-level';

export const MODES = ['time-trial', 'arcade', 'practice'] as const;

export interface Level extends Reading {
  readonly source: CustomLevel['source'] | 'file' | 'campaign';
  /** Tells it from the others in the menu. */
  readonly id: string;
  /** The file's title, or else its name. It is the user's own text. */
  readonly name: string;
  readonly mazeSeed?: number;
}

export const LEVELS: readonly Level[] = FILES.map((reading) => ({
  ...reading,
  source: 'file',
  id: reading.file,
  name: reading.maze?.name || reading.file.replace(/\.txt$/i, ''),
}));

/** Whether each numbered level of Arcade and Practice can be played: the campaign's mazes, and then the files. */
export const ARCADE_LEVELS = [
  ...Array<boolean>(CAMPAIGN_LENGTH).fill(true),
  ...LEVELS.map(({ maze }) => maze !== undefined),
];

export function numberedLevels(mode: string): readonly Level[] {
  if (mode === 'time-trial') return LEVELS;
  return [
    ...campaign().map((maze): Level => ({ maze, problems: [], source: 'campaign', id: maze.name, name: maze.name })),
    ...LEVELS,
  ];
}

export function levelOf({ mode, level, custom }: Choice): Level | undefined {
  return custom ? { ...custom, name: custom.draft?.name ?? '' } : numberedLevels(mode)[level - 1];
}

const WALL_COLOURS = 3;

/** `stage` counts the mazes that a game has been through. */
export function wallColourOf({ level, custom }: Choice, stage = 0): string {
  return `wall-${(((custom ? 0 : level - 1) + stage) % WALL_COLOURS) + 1}`;
}

function generated(source: 'daily' | 'random', mazeSeed: number): CustomLevel {
  return { ...checkDraft(generateMaze(mazeSeed)), source, id: source, mazeSeed };
}

export function mazeOfTheDay(): CustomLevel {
  return generated('daily', seedOfDay(new Date().toISOString()));
}

/** Its seed is short enough to pass on, and can never be a date. */
export function randomMaze(app: App): CustomLevel {
  const SEEDS = 999_999;
  const last = app.choice.value.custom;
  // A seed that the address has fixed must not bring the same maze again and again.
  return generated(
    'random',
    (Math.abs(app.nextSeed() % SEEDS) + (last?.source === 'random' ? (last.mazeSeed ?? 0) : 0)) % SEEDS || SEEDS,
  );
}

/** The number of the next playable maze after this one, if there is any. */
export function nextLevel(level: number): number | undefined {
  const next = LEVELS.findIndex(({ maze }, index) => index >= level && maze !== undefined);
  return next < 0 ? undefined : next + 1;
}

type Contest = Pick<Choice, 'difficulty' | 'isCoop'>;

/** `speed` is in percent. */
export function recordKey(maze: Maze, { difficulty, isCoop }: Contest, speed: number): string {
  return `pacman/time-trial/${fingerprint(maze)}/${difficulty}${isCoop ? '/co-op' : ''}${speed < 100 ? `/${speed}` : ''}`;
}

/** The campaign has one high-score table wherever it is begun, and all random mazes share one. */
export function tableKey(
  { source, maze }: Pick<Level, 'source' | 'maze'>,
  { difficulty, isCoop }: Contest,
  speed: number,
): string {
  const course = source === 'campaign' || source === 'random' || !maze ? source : fingerprint(maze);
  return `pacman/arcade/${course}/${difficulty}/${isCoop ? 2 : 1}/${speed}`;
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
