import { converted, ensure, fields, listOf, oneOf, text, whole } from '../core/packing';
import { type CodeFault, readCode, writeCode } from '../core/share-code';
import { LIMITS } from './limits';
import { type Maze, MEANINGS, type Meaning, mazeName, mirrorOf } from './maze';

/** Most mazes are symmetric, and a half that only says "as on the other side" packs to almost nothing. */
const MIRRORED = 'mirrored';

export const MAZE_PACKING = converted(
  fields({
    name: text(8 * LIMITS.nameLength),
    width: whole(1, LIMITS.side),
    cells: listOf(oneOf([...MEANINGS, MIRRORED]), 1, LIMITS.side ** 2),
  }),
  (maze: Maze) => ({
    ...maze,
    cells: maze.cells.map((meaning, cell) => {
      const mirror = mirrorOf(maze, cell);
      return mirror < cell && maze.cells[mirror] === meaning ? MIRRORED : meaning;
    }),
  }),
  ({ name, width, cells }): Maze => {
    const height = cells.length / width;
    const meanings = cells.map((meaning, cell) =>
      meaning === MIRRORED ? cells[mirrorOf({ width, height }, cell)] : meaning,
    );
    ensure(Number.isInteger(height) && height <= LIMITS.side && !meanings.includes(MIRRORED));
    return { name: mazeName(name), width, height, cells: meanings as Meaning[] };
  },
);

export function writeMazeCode(maze: Maze): string {
  return writeCode('maze', MAZE_PACKING, maze);
}

export function readMazeCode(code: string): { value: Maze } | { fault: CodeFault } {
  return readCode('maze', MAZE_PACKING, code);
}
