import { type Codec, converted, ensure, fields, text, whole, wholes } from '../../core/codec';
import { type CodeFault, type CodeFormat, readCode, writeCode } from '../../core/share-code';
import { type Maze, mazeName, mirrorOf, TILE_IDS, TILE_KINDS, type TileKind } from './maze';

/** Most mazes are symmetric, and a half that only says "as on the other side" packs to almost nothing. */
const MIRRORED = 8;
const MAX_SIDE = 256;

function mazeCodec(lastId: number): Codec<Maze> {
  const kindOf: TileKind[] = [];
  for (const kind of TILE_KINDS) kindOf[TILE_IDS[kind]] = kind;
  return converted(
    fields({ name: text(480), width: whole(1, MAX_SIDE), cells: wholes(0, lastId, 1, MAX_SIDE ** 2) }),
    (maze: Maze) => ({
      ...maze,
      cells: maze.cells.map((kind, cell) => {
        const mirror = mirrorOf(maze, cell);
        return mirror < cell && maze.cells[mirror] === kind ? MIRRORED : TILE_IDS[kind];
      }),
    }),
    ({ name, width, cells: ids }): Maze => {
      const height = ids.length / width;
      ensure(Number.isInteger(height) && height <= MAX_SIDE);
      const maze = { name: mazeName(name), width, height, cells: Array<TileKind>(ids.length) };
      for (let cell = 0; cell < ids.length; cell++) {
        const kind = kindOf[ids[ids[cell] === MIRRORED ? mirrorOf(maze, cell) : cell] ?? MIRRORED];
        ensure(kind !== undefined);
        maze.cells[cell] = kind;
      }
      return maze;
    },
  );
}

/** A new tile kind goes into a new version, so that an older game says "newer" and not "damaged". */
export const MAZE_V1 = mazeCodec(MIRRORED);
export const MAZE_V2 = mazeCodec(25);

const MAZE_CODE: CodeFormat<Maze> = { kind: 'maze', versions: { 1: MAZE_V1, 2: MAZE_V2 } };

export function writeMazeCode(maze: Maze): string {
  return writeCode(MAZE_CODE, maze);
}

export function readMazeCode(code: string): { value: Maze } | { fault: CodeFault } {
  return readCode(MAZE_CODE, code);
}
