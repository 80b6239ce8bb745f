// What the editor does to a maze. Each edit returns a new one, so that undoing is going back to the old.
import { type Direction, OPPOSITE, type Point } from '../../core/direction';
import { isPiece, mostOf } from './brushes';
import { LANES } from './journey-tiles';
import { type Cell, cellsOf, type Grid, type Maze, mirrorOf, playerStarts, pointOf, type TileKind } from './maze';

export const SYMMETRIES = ['none', 'across', 'both'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export const SMALLEST_SIDE = 3;

function drawn(name: string, size: Grid, kindAt: (point: Point) => TileKind): Maze {
  const { width, height } = size;
  return {
    name,
    width,
    height,
    cells: Array.from({ length: width * height }, (_, cell) => kindAt(pointOf(size, cell))),
  };
}

/** A walled room with Pacman in the middle. */
export function blankMaze(width = 19, height = 13): Maze {
  return drawn('', { width, height }, ({ x, y }) => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return 'wall';
    return x === width >> 1 && y === height >> 1 ? 'player' : 'floor';
  });
}

/** With no diagonal step, so that a corridor along it can be walked. */
export function lineBetween(grid: Grid, from: Cell, to: Cell): Cell[] {
  const [start, end] = [pointOf(grid, from), pointOf(grid, to)];
  const [across, down] = [Math.abs(end.x - start.x), Math.abs(end.y - start.y)];
  const cells = [from];
  for (let [x, y, cell] = [0, 0, from]; cell !== to; cells.push(cell)) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) [x, cell] = [x + 1, cell + Math.sign(end.x - start.x)];
    else [y, cell] = [y + 1, cell + grid.width * Math.sign(end.y - start.y)];
  }
  return cells;
}

/** The cells that a brush paints for one that it touches, that one first, each with the kind that it gets. */
export function withMirrors(grid: Grid, cell: Cell, brush: TileKind, symmetry: Symmetry): [Cell, TileKind][] {
  const lane = LANES[brush];
  const flipped = (...ways: Direction[]): TileKind => (lane && ways.includes(lane) ? `lane-${OPPOSITE[lane]}` : brush);
  const opposite = grid.width * grid.height - 1 - cell;
  const all: [Cell, TileKind][] = [
    [cell, brush],
    [mirrorOf(grid, cell), flipped('left', 'right')],
    [mirrorOf(grid, opposite), flipped('up', 'down')],
    [opposite, flipped('left', 'right', 'up', 'down')],
  ];
  return all.slice(0, isPiece(brush) ? 1 : { none: 1, across: 2, both: 4 }[symmetry]);
}

export function paint(maze: Maze, stroke: readonly Cell[], brush: TileKind, symmetry: Symmetry): Maze {
  return keepingPlayers(maze, (marked) => {
    if (isPiece(brush)) return withPiece(marked, stroke.at(-1) ?? 0, brush);
    const cells = [...marked.cells];
    // A reflection never paints over a piece, which would be an accident.
    for (const [cell, kind] of stroke.flatMap((each) => withMirrors(maze, each, brush, symmetry).reverse()))
      if (!isPiece(cells[cell])) cells[cell] = kind;
    for (const cell of stroke) cells[cell] = brush;
    return { ...maze, cells };
  });
}

function withPiece(maze: Maze, cell: Cell, piece: TileKind): Maze {
  const cells = [...maze.cells];
  const steps = (from: Cell): number => lineBetween(maze, from, cell).length;
  const others = cellsOf(maze, piece).toSorted((a, b) => steps(b) - steps(a));
  const moved = others.slice(mostOf(piece) - 1);
  for (const each of moved) cells[each] = 'floor';
  // One player on the other changes places with him.
  const under = cells[cell];
  if (piece.startsWith('player') && under?.startsWith('player')) {
    if (moved[0] === undefined) return maze;
    cells[moved[0]] = under;
  }
  cells[cell] = piece;
  return { ...maze, cells };
}

/**
 * Player two stays second through an edit, during which he has his own kind. He keeps it only where reading order
 * would make him first, so that other mazes have the code and fingerprint that they always had.
 */
function keepingPlayers(maze: Maze, edit: (marked: Maze) => Maze): Maze {
  const [, second] = playerStarts(maze);
  const edited = edit(second === undefined ? maze : { ...maze, cells: maze.cells.with(second, 'player-2') });
  const [one, two, third = Number.POSITIVE_INFINITY] = playerStarts(edited);
  const isInOrder = one !== undefined && two !== undefined && one < two && two < third;
  return isInOrder ? { ...edited, cells: edited.cells.with(two, 'player') } : edited;
}

/** The right and bottom edges move, and take their walls along. */
export function resized(maze: Maze, size: Grid): Maze {
  const source = (at: number, length: number, old: number): number | undefined =>
    at === length - 1 ? old - 1 : at < old - 1 ? at : undefined;
  return keepingPlayers(maze, ({ cells }) =>
    drawn(maze.name, size, ({ x, y }) => {
      const [column, row] = [source(x, size.width, maze.width), source(y, size.height, maze.height)];
      if (column !== undefined && row !== undefined) return cells[row * maze.width + column] ?? 'floor';
      return x === 0 || y === 0 || x === size.width - 1 || y === size.height - 1 ? 'wall' : 'floor';
    }),
  );
}
