import { KEYS, WARPS } from './journey-tiles';
import type { TileKind } from './maze';

/** As the palette shows them, with at most nine to a page. */
export const BRUSH_PAGES: readonly (readonly TileKind[])[] = [
  ['wall', 'floor', 'dot', 'pill', 'door', 'player', 'player-2', 'smart-ghost', 'dumb-ghost'],
  ['key-1', 'gate-1', 'key-2', 'gate-2', 'key-3', 'gate-3', 'sleeper', 'moon', 'boss'],
  ['lane-left', 'lane-right', 'lane-up', 'lane-down', 'warp-1', 'warp-2', 'warp-3'],
];
export const BRUSHES = BRUSH_PAGES.flat();

const PIECES: readonly TileKind[] = ['player', 'player-2', 'boss', 'moon', ...KEYS, ...WARPS];

/** A piece is put down where its stroke ends, and has no reflections. */
export function isPiece(kind: TileKind | undefined): boolean {
  return kind !== undefined && PIECES.includes(kind);
}

/** With this many in the maze, the brush moves the nearest and adds none. */
export function mostOf(piece: TileKind): number {
  return piece.startsWith('key') ? Number.POSITIVE_INFINITY : piece.startsWith('warp') ? 2 : 1;
}
