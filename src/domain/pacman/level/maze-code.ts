import { type Codec, converted, ensure, fields, listOf, oneOf, text, whole } from '../../core/codec';
import { type CodeFault, type CodeFormat, readCode, writeCode } from '../../core/share-code';
import { type Maze, mazeName, mirrorOf, type TileKind } from './maze';

/** Most mazes are symmetric, and a half that only says "as on the other side" packs to almost nothing. */
const MIRRORED = 'mirrored';
const MAX_SIDE = 256;

function mazeCodec(tiles: Readonly<Record<number, TileKind | typeof MIRRORED>>): Codec<Maze> {
  return converted(
    fields({ name: text(480), width: whole(1, MAX_SIDE), cells: listOf(oneOf(tiles), 1, MAX_SIDE ** 2) }),
    (maze: Maze) => ({
      ...maze,
      cells: maze.cells.map((kind, cell) => {
        const mirror = mirrorOf(maze, cell);
        return mirror < cell && maze.cells[mirror] === kind ? MIRRORED : kind;
      }),
    }),
    ({ name, width, cells }): Maze => {
      const height = cells.length / width;
      ensure(Number.isInteger(height) && height <= MAX_SIDE);
      const size = { width, height };
      const kinds = cells.map((stored, cell) => {
        const kind = stored === MIRRORED ? cells[mirrorOf(size, cell)] : stored;
        ensure(kind !== undefined && kind !== MIRRORED);
        return kind;
      });
      return { name: mazeName(name), width, height, cells: kinds };
    },
  );
}

const TILES_V1 = {
  0: 'wall',
  1: 'floor',
  2: 'dot',
  3: 'pill',
  4: 'door',
  5: 'player',
  6: 'smart-ghost',
  7: 'dumb-ghost',
  8: MIRRORED,
} as const;

/** A new tile kind goes into a new version, so that an older game says "newer" and not "damaged". */
export const MAZE_V1 = mazeCodec(TILES_V1);
export const MAZE_V2 = mazeCodec({
  ...TILES_V1,
  9: 'sleeper',
  10: 'key-1',
  11: 'key-2',
  12: 'key-3',
  13: 'gate-1',
  14: 'gate-2',
  15: 'gate-3',
  16: 'lane-right',
  17: 'lane-down',
  18: 'lane-left',
  19: 'lane-up',
  20: 'warp-1',
  21: 'warp-2',
  22: 'warp-3',
  23: 'moon',
  24: 'boss',
  25: 'player-2',
});

const MAZE_CODE: CodeFormat<Maze> = { kind: 'maze', versions: { 1: MAZE_V1, 2: MAZE_V2 } };

export function writeMazeCode(maze: Maze): string {
  return writeCode(MAZE_CODE, maze);
}

export function readMazeCode(code: string): { value: Maze } | { fault: CodeFault } {
  return readCode(MAZE_CODE, code);
}
