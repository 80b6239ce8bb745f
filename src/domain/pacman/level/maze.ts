import type { Point } from '../../core/direction';
import { hash } from '../../core/hash';
import { cleanName } from '../../core/text';
import { LIMITS } from './limits';

export type GhostKind = 'smart-ghost' | 'dumb-ghost';

/**
 * What a cell can hold when the round begins, each with the id that stands for it in codes and exported maps. An id
 * is never changed or used again, and 8 is taken by maze codes. Figures start on bare floor.
 */
export const TILE_IDS = {
  wall: 0,
  floor: 1,
  dot: 2,
  pill: 3,
  door: 4,
  player: 5,
  'smart-ghost': 6,
  'dumb-ghost': 7,
  sleeper: 9,
  'key-1': 10,
  'key-2': 11,
  'key-3': 12,
  'gate-1': 13,
  'gate-2': 14,
  'gate-3': 15,
  'lane-right': 16,
  'lane-down': 17,
  'lane-left': 18,
  'lane-up': 19,
  'warp-1': 20,
  'warp-2': 21,
  'warp-3': 22,
  moon: 23,
  boss: 24,
  /** A second `player` is player two as well. This kind is needed only before the first in reading order. */
  'player-2': 25,
} as const;
export type TileKind = keyof typeof TILE_IDS;
export const TILE_KINDS = Object.keys(TILE_IDS) as readonly TileKind[];

/** A cell's number, counted row by row from the top left. */
export type Cell = number;

export interface Grid {
  readonly width: number;
  readonly height: number;
}

export interface Maze extends Grid {
  /** The title of the level file, or empty. */
  readonly name: string;
  readonly cells: readonly TileKind[];
}

export function cellsOf(maze: Maze, ...kinds: TileKind[]): Cell[] {
  const found: Cell[] = [];
  for (const kind of kinds)
    for (let cell = maze.cells.indexOf(kind); cell >= 0; cell = maze.cells.indexOf(kind, cell + 1)) found.push(cell);
  return kinds.length > 1 ? found.sort((a, b) => a - b) : found;
}

/** Player one's cell, then player two's, then any others. Empty without a player one. */
export function playerStarts(maze: Maze): Cell[] {
  const [first, ...others] = cellsOf(maze, 'player');
  return first === undefined ? [] : [first, ...cellsOf(maze, 'player-2'), ...others];
}

export function ghostStarts(maze: Maze): Cell[] {
  return cellsOf(maze, 'smart-ghost', 'dumb-ghost');
}

export function pointOf({ width }: Grid, cell: Cell): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

const prints = new WeakMap<Maze, string>();

/** Tells mazes apart by their cells, so that a record survives a new name but not a new layout. */
export function fingerprint(maze: Maze): string {
  const print = prints.get(maze) ?? hash(`${maze.width}:${maze.cells.join()}`).toString(36);
  prints.set(maze, print);
  return print;
}

/** The cell across the upright middle line. */
export function mirrorOf({ width }: Grid, cell: Cell): Cell {
  return cell + width - 1 - 2 * (cell % width);
}

/** Any text as a name that every format can hold. */
export function mazeName(text: string): string {
  const start = [...text.trim().slice(0, 2 * LIMITS.nameLength)].slice(0, LIMITS.nameLength).join('');
  return cleanName(start.replace(/[\u200B\u2060\u00AD\p{Cs}]/gu, ''));
}
