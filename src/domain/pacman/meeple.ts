import { type Direction, HEADING, OPPOSITE, type Point } from '../core/direction';
import { type Mover, UNITS_PER_CELL } from '../level/contacts';
import { type Cell, pointOf } from '../level/maze';
import type { Paths } from '../level/paths';
import type { Gait } from './setup';

/** Any figure in the maze. It is `progress` ticks of the way from `cell` to the neighbour in its `direction`. */
export abstract class Meeple implements Mover {
  direction: Direction;
  progress = 0;

  constructor(
    public cell: Cell,
    readonly paths: Paths,
    readonly gait: Gait,
  ) {
    this.direction = paths.exits(cell)[0] ?? 'right';
  }

  get size(): number {
    return this.gait.size;
  }

  /** The cell that it is walking into, or its own while it is on a centre. */
  get nextCell(): Cell {
    return this.progress === 0 ? this.cell : (this.paths.next(this.cell, this.direction) ?? this.cell);
  }

  get nearestCell(): Cell {
    return this.progress * 2 > this.gait.cycle ? this.nextCell : this.cell;
  }

  /** In units. Inside a tunnel it lies beyond the last row or column, whichever way the figure is going. */
  get position(): Point {
    const { maze } = this.paths;
    const { x, y } = pointOf(maze, this.cell);
    const heading = HEADING[this.direction];
    const walked = Math.round((this.progress * UNITS_PER_CELL) / this.gait.cycle);
    return {
      x: ((x + maze.width) * UNITS_PER_CELL + heading.x * walked) % (maze.width * UNITS_PER_CELL),
      y: ((y + maze.height) * UNITS_PER_CELL + heading.y * walked) % (maze.height * UNITS_PER_CELL),
    };
  }

  get spots(): Point[] {
    const { x, y } = this.position;
    const width = this.paths.maze.width * UNITS_PER_CELL;
    const height = this.paths.maze.height * UNITS_PER_CELL;
    const spots = [{ x, y }];
    if (x > width - UNITS_PER_CELL) spots.push({ x: x - width, y });
    if (y > height - UNITS_PER_CELL) spots.push({ x, y: y - height });
    return spots;
  }

  /** One tick straight on, unless a wall is in the way. */
  protected walk(): void {
    const next = this.paths.next(this.cell, this.direction);
    if (next === undefined) return;
    this.progress++;
    if (this.progress < this.gait.cycle) return;
    this.cell = next;
    this.progress = 0;
  }

  protected turnBack(): void {
    if (this.progress > 0) {
      this.cell = this.nextCell;
      this.progress = this.gait.cycle - this.progress;
    }
    this.direction = OPPOSITE[this.direction];
  }
}
