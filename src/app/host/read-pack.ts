import * as v from 'valibot';
import type { Pack, PackPuzzle } from '../../domain/core/pack';
import { checkMaze } from '../../domain/pacman/level/check-maze';
import { readMazeCode } from '../../domain/pacman/level/maze-code';
import { isError } from '../../domain/pacman/level/problem';

import { solves } from '../../domain/robot-lab/puzzle';
import { readPuzzleCode, sharedId } from '../../domain/robot-lab/puzzle-code';
import { complain, lineUpTo, listUpTo, objectOf, readAs, textUpTo } from './fields';

/** `cells` counts the tiles of all mazes together, which is what checking them costs. */
export const PACK_LIMITS = { characters: 1_000_000, mazes: 100, puzzles: 100, cells: 250_000, name: 60 } as const;

/** A pack's puzzle brings the row that sets its par, so that nobody has to search for it again. */
function readPuzzle(code: string): PackPuzzle['puzzle'] | undefined {
  const read = readPuzzleCode(code);
  if ('fault' in read) return undefined;
  const { puzzle } = read;
  const { solution = [] } = puzzle;
  const isSolved = solution.length > 0 && solves(puzzle, solution);
  return isSolved ? { ...puzzle, id: sharedId(puzzle), par: solution.length } : undefined;
}

const Item = objectOf({ id: lineUpTo(PACK_LIMITS.name), code: textUpTo(PACK_LIMITS.characters) });
const WHOLE = `what trio-arcade pack writes, of up to ${PACK_LIMITS.characters} characters`;

function parse(pack: unknown): unknown {
  try {
    const text = typeof pack === 'string' ? pack : JSON.stringify(pack);
    return text.length > PACK_LIMITS.characters ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

const PackFile = v.object({
  pack: v.pipe(
    v.unknown(),
    readAs(parse, WHOLE),
    objectOf({
      trioPack: v.literal(1, '1'),
      title: lineUpTo(PACK_LIMITS.name),
      mazes: listUpTo(PACK_LIMITS.mazes, Item),
      puzzles: listUpTo(PACK_LIMITS.puzzles, Item),
    }),
  ),
});

/** Takes a pack's text, or the same as an object. Returns the pack, or why it cannot be used. */
export function readPack(source: unknown): Pack | string {
  const file = v.safeParse(PackFile, { pack: source }, { abortEarly: true });
  if (!file.success) return complain(file.issues[0]);
  const { trioPack: _version, title, ...items } = file.output.pack;
  for (const [name, list] of Object.entries(items)) {
    const twice = list.find(({ id }, index) => list.findIndex((other) => other.id === id) < index);
    if (twice) return `pack.${name} has the id "${twice.id}" twice.`;
  }
  if (items.mazes.length + items.puzzles.length === 0) return 'pack has no maze and no puzzle.';

  const mazes = [];
  let cells = 0;
  for (const [index, { id, code }] of items.mazes.entries()) {
    const read = readMazeCode(code);
    const maze = 'value' in read ? read.value : undefined;
    cells += maze?.cells.length ?? 0;
    if (cells > PACK_LIMITS.cells) return `pack.mazes must have up to ${PACK_LIMITS.cells} tiles in all.`;
    if (!maze || checkMaze(maze).some(isError)) return `pack.mazes.${index}.code must be the code of a playable maze.`;
    mazes.push({ id, name: maze.name || id, maze });
  }
  const puzzles = [];
  for (const [index, { id, code }] of items.puzzles.entries()) {
    const puzzle = readPuzzle(code);
    if (!puzzle) return `pack.puzzles.${index}.code must be the code of a puzzle with its solution.`;
    puzzles.push({ id, puzzle: { ...puzzle, title: puzzle.title ?? id } });
  }
  return { title, mazes, puzzles };
}
