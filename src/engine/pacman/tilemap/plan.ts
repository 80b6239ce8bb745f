import { CLOCKWISE, type Direction, OPPOSITE, type Point } from '../../../domain/core/direction';
import { WARPS } from '../../../domain/pacman/level/journey-tiles';
import { type Cell, cellsOf, type Grid, ghostStarts, type Maze, pointOf } from '../../../domain/pacman/level/maze';
import { Paths, pacmanReach, UNREACHABLE } from '../../../domain/pacman/level/paths';
import { AROUND } from './tiles';

export type Ground = 'path' | 'wall' | 'outside';
type Test = (x: number, y: number) => boolean;

/**
 * A maze as it is shown: cropped to where figures can go, with the walls around that, and perhaps turned a quarter
 * clockwise to suit an upright screen. The rules know nothing of it.
 */
export class Plan implements Grid {
  readonly width: number;
  readonly height: number;
  private readonly corner: Point;
  private readonly grounds: readonly Ground[];

  constructor(
    readonly maze: Maze,
    readonly isTurned = false,
  ) {
    // A ghost could walk wherever Pacman can, if it were put on each warp that he comes out of.
    const warps = cellsOf(maze, ...WARPS).filter((cell) => pacmanReach(maze)(cell));
    const starts = [...cellsOf(maze, 'player').slice(0, 1), ...warps, ...ghostStarts(maze), ...cellsOf(maze, 'boss')];
    const distance = new Paths(maze, 'ghost').distancesFrom(starts);
    const isPath = (cell: Cell): boolean => distance(cell) !== UNREACHABLE;
    const { corner, width, height } = cropAround(maze, isPath);
    this.corner = corner;
    this.width = isTurned ? height : width;
    this.height = isTurned ? width : height;
    this.grounds = survey(
      this,
      (x, y) => isPath(this.cellAt(x, y)),
      (x, y) => isOnWall(maze, this.cellAt(x, y)),
    );
  }

  groundAt(x: number, y: number): Ground {
    return (isInside(this, x, y) && this.grounds[y * this.width + x]) || 'outside';
  }

  cellAt(x: number, y: number): Cell {
    const [column, row] = this.isTurned ? [y, this.width - 1 - x] : [x, y];
    return (this.corner.y + row) * this.maze.width + this.corner.x + column;
  }

  /** Where a point of the maze is shown. Both are in cells, and may have fractions. */
  project(point: Point): Point {
    const x = point.x - this.corner.x;
    const y = point.y - this.corner.y;
    return this.isTurned ? { x: this.width - 1 - y, y: x } : { x, y };
  }

  projectCell(cell: Cell): Point {
    return this.project(pointOf(this.maze, cell));
  }

  toScreen(direction: Direction): Direction {
    return this.isTurned ? CLOCKWISE[direction] : direction;
  }

  toMaze(direction: Direction): Direction {
    return this.isTurned ? OPPOSITE[CLOCKWISE[direction]] : direction;
  }
}

function isInside({ width, height }: Grid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Sleepers and the moon are shown with the wall under them, however far from a path they are. */
export function isOnWall({ cells }: Maze, cell: Cell): boolean {
  return cells[cell] === 'sleeper' || cells[cell] === 'moon';
}

function cropAround(maze: Maze, isPath: (cell: Cell) => boolean): Grid & { corner: Point } {
  let [left, top, right, bottom] = [maze.width, maze.height, 0, 0];
  for (let cell = 0; cell < maze.cells.length; cell++) {
    if (!isPath(cell) && !isOnWall(maze, cell)) continue;
    const margin = Number(isPath(cell));
    const { x, y } = pointOf(maze, cell);
    left = Math.min(left, x - margin);
    top = Math.min(top, y - margin);
    right = Math.max(right, x + margin);
    bottom = Math.max(bottom, y + margin);
  }
  const corner = { x: Math.max(0, left), y: Math.max(0, top) };
  return {
    corner,
    width: Math.min(maze.width, right + 1) - corner.x,
    height: Math.min(maze.height, bottom + 1) - corner.y,
  };
}

/** What paths enclose is one solid block, hollow in the file or not. What lies beyond the outer wall is not drawn. */
function survey(grid: Grid, isPath: Test, isKept: Test): Ground[] {
  const { width, height } = grid;
  const grounds = Array.from({ length: width * height }, (_, index): Ground => {
    const { x, y } = pointOf(grid, index);
    return isPath(x, y) ? 'path' : 'wall';
  });
  const isClear = (x: number, y: number): boolean =>
    isInside(grid, x, y) &&
    grounds[y * width + x] === 'wall' &&
    !isKept(x, y) &&
    AROUND.every((step) => !isInside(grid, x + step.x, y + step.y) || !isPath(x + step.x, y + step.y));
  const flood = grounds
    .map((_, index) => pointOf(grid, index))
    .filter(({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1);
  for (const { x, y } of flood) {
    if (!isClear(x, y)) continue;
    grounds[y * width + x] = 'outside';
    flood.push({ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 });
  }
  return grounds;
}
