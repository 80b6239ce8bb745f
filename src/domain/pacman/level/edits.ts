// What the editor does to a maze. Each edit returns a new one, so that undoing is going back to the old.
import type { Point } from '../../core/direction';
import { type Cell, cellsOf, type Grid, type Maze, mirrorOf, pointOf, type TileKind } from './maze';
import { pacmanReach } from './paths';

export const BRUSHES = [
  'wall',
  'floor',
  'dot',
  'pill',
  'door',
  'player',
  'player-2',
  'smart-ghost',
  'dumb-ghost',
] as const;
export type Brush = (typeof BRUSHES)[number];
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

export function withMirrors(grid: Grid, cells: readonly Cell[], symmetry: Symmetry): readonly Cell[] {
  if (symmetry === 'none') return cells;
  const pairs = cells.flatMap((cell) => [cell, mirrorOf(grid, cell)]);
  return symmetry === 'across' ? pairs : pairs.flatMap((cell) => [cell, grid.width * grid.height - 1 - cell]);
}

export function paint(maze: Maze, stroke: readonly Cell[], brush: Brush, symmetry: Symmetry): Maze {
  const cells = [...maze.cells];
  if (brush === 'player' || brush === 'player-2')
    placePlayer(maze, cells, stroke.at(-1) ?? 0, brush === 'player' ? 1 : 2);
  else {
    // A mirrored stroke never paints over a player, which would be an accident.
    for (const cell of withMirrors(maze, stroke, symmetry)) if (cells[cell] !== 'player') cells[cell] = brush;
    for (const cell of stroke) cells[cell] = brush;
  }
  return { ...maze, cells };
}

/** Adds a player until there are `count`, and after that moves the nearest. */
function placePlayer(maze: Maze, cells: TileKind[], cell: Cell, count: number): void {
  const players = cellsOf(maze, 'player');
  const [nearest] = players.toSorted((a, b) => lineBetween(maze, a, cell).length - lineBetween(maze, b, cell).length);
  if (nearest !== undefined && players.length >= count) cells[nearest] = 'floor';
  cells[cell] = 'player';
}

/** All the bare floor that Pacman can reach or, without him, all of it. */
export function fillWithDots(maze: Maze): Maze {
  const canReach = maze.cells.includes('player') ? pacmanReach(maze) : (): boolean => true;
  return {
    ...maze,
    cells: maze.cells.map((kind, cell) => (kind === 'floor' && canReach(cell) ? 'dot' : kind)),
  };
}

/** The right and bottom edges move, and take their walls along. */
export function resized(maze: Maze, size: Grid): Maze {
  const source = (at: number, length: number, old: number): number | undefined =>
    at === length - 1 ? old - 1 : at < old - 1 ? at : undefined;
  return drawn(maze.name, size, ({ x, y }) => {
    const [column, row] = [source(x, size.width, maze.width), source(y, size.height, maze.height)];
    if (column !== undefined && row !== undefined) return maze.cells[row * maze.width + column] ?? 'floor';
    return x === 0 || y === 0 || x === size.width - 1 || y === size.height - 1 ? 'wall' : 'floor';
  });
}
