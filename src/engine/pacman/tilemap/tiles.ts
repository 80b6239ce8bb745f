import type { Point } from '../../../domain/core/direction';

/** The eight neighbours of a cell, clockwise from north. Bit n of a wall mask says that neighbour n is wall too. */
export const AROUND: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

/** A corner only shows when the sides next to it are wall, which leaves 47 shapes of the 256. */
function withoutHiddenCorners(mask: number): number {
  const sides = mask & 0b01010101;
  const between = (sides << 1) & ((sides >> 1) | (sides << 7));
  return sides | (mask & between);
}

const ALL_MASKS = Array.from({ length: 256 }, (_, mask) => withoutHiddenCorners(mask));
export const WALL_MASKS: readonly number[] = [...new Set(ALL_MASKS)];

/** Tiled counts tiles from 1, and 0 is no tile. The walls come first. */
export const TILE = {
  none: 0,
  dot: WALL_MASKS.length + 1,
  doorAcross: WALL_MASKS.length + 2,
  doorUpright: WALL_MASKS.length + 3,
} as const;

export const TILESET = { name: 'maze', columns: 10, rows: 5 } as const;

/** Pictures of figures and pills are this many tiles wide, with their glow. */
export const SPAWN_SIZE = 1.7;

const WALL_TILES = ALL_MASKS.map((mask) => WALL_MASKS.indexOf(mask) + 1);

function wallTile(mask: number): number {
  return WALL_TILES[mask] ?? TILE.none;
}

export function wallTileAt(isWall: (x: number, y: number) => boolean, x: number, y: number): number {
  return wallTile(AROUND.reduce((mask, step, bit) => mask | (Number(isWall(x + step.x, y + step.y)) << bit), 0));
}

/** A tile's top left corner in the tileset's picture, in tiles. */
export function tileCorner(tile: number): Point {
  return { x: (tile - 1) % TILESET.columns, y: Math.floor((tile - 1) / TILESET.columns) };
}
