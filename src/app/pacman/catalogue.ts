// The mazes that come with the game.
import bundled from 'virtual:mazes';
import { type Maze, TILE_IDS, TILE_KINDS } from '../../domain/pacman/level/maze';
import { isError } from '../../domain/pacman/level/problem';
import type { BundledMaze } from './bundled-maze';
import type { Level } from './level';

const KIND_OF_DIGIT = new Map(TILE_KINDS.map((kind) => [TILE_IDS[kind].toString(36), kind]));

export function levelOf(source: Level['source'], { file, draft: compact, problems, strays }: BundledMaze): Level {
  const draft = compact && {
    ...compact,
    cells: [...compact.cells].map((digit) => KIND_OF_DIGIT.get(digit) ?? 'floor'),
  };
  const maze = problems.some(isError) ? undefined : draft;
  return {
    source,
    id: file,
    name: maze?.name || file.replace(/\.txt$/i, ''),
    maze,
    draft,
    problems,
    strays: new Map(strays),
  };
}

/** The files of levels/pacman/, which are Time Trial's numbered levels. */
export const FILES: readonly Level[] = bundled.files.map((file) => levelOf('file', file));

const CAMPAIGN_LEVELS = bundled.campaign.map((file) => levelOf('campaign', file));
/** Arcade's own mazes. */
export const CAMPAIGN: readonly Maze[] = CAMPAIGN_LEVELS.flatMap(({ maze }) => maze ?? []);
/** The numbered levels of Arcade and Practice. */
export const ARCADE_LEVELS: readonly Level[] = [...CAMPAIGN_LEVELS, ...FILES];

/** Journey's and Rush's levels load with their modes, and the menu knows only how many there are. */
export const LEVEL_COUNTS = bundled.counts;

export function isSameMaze(one: Maze | undefined, other: Maze): boolean {
  const { width, cells } = other;
  return (
    one === other ||
    (one?.width === width && one.cells.length === cells.length && one.cells.every((kind, cell) => kind === cells[cell]))
  );
}
