// The tiles that only Journey's rules know.

import type { Direction } from '../../core/direction';
import { type Maze, TILE_IDS, type TileKind } from './maze';

export const KEYS = ['key-1', 'key-2', 'key-3'] as const;
/** Each opens to the key at its index. A set of keys is a number, with that bit for each. */
export const GATES = ['gate-1', 'gate-2', 'gate-3'] as const;
export const ALL_KEYS = 2 ** KEYS.length - 1;
export const WARPS = ['warp-1', 'warp-2', 'warp-3'] as const;

export const LANES: Readonly<Partial<Record<TileKind, Direction>>> = {
  'lane-right': 'right',
  'lane-down': 'down',
  'lane-left': 'left',
  'lane-up': 'up',
};

export function isJourneyTile(kind: TileKind): boolean {
  return TILE_IDS[kind] >= TILE_IDS.sleeper && TILE_IDS[kind] <= TILE_IDS.boss;
}

/** Such a maze is played by Journey's rules, whichever mode is chosen. */
export function needsJourney(maze: Maze): boolean {
  return maze.cells.some(isJourneyTile);
}

/** A sleeper lies on a piece of wall, and the moon, which makes the whole maze dark, hangs over one. */
export function isSolid(kind: TileKind): boolean {
  return kind === 'wall' || kind === 'sleeper' || kind === 'moon';
}

/** The bit of the key that this tile is, or 0. */
export function keyBit(kind: TileKind | undefined): number {
  return KEYS.reduce((bit, key, index) => (key === kind ? 1 << index : bit), 0);
}

/** The bit of the key that opens this tile, or 0. */
export function gateBit(kind: TileKind | undefined): number {
  return GATES.reduce((bit, gate, index) => (gate === kind ? 1 << index : bit), 0);
}

/** What a boss can be hurt by: the newest of Journey's things in its maze. */
export type Weakness = 'pill' | 'train' | 'key' | 'speed' | 'back';

export function weaknessIn({ cells }: Maze): Weakness {
  if (cells.includes('moon')) return 'back';
  if (cells.some((kind) => LANES[kind] || kind.startsWith('warp'))) return 'speed';
  if (cells.some((kind) => keyBit(kind) > 0)) return 'key';
  return cells.includes('sleeper') ? 'train' : 'pill';
}
