import { type Direction, HEADING, OPPOSITE, type Point } from '../core/direction';
import { type Mover, UNITS_PER_CELL } from './level/contacts';
import type { Cell } from './level/maze';
import type { Paths } from './level/paths';

/** How a kind of figure moves. */
export interface Movement {
  /** Steps for one cell. Time Trial takes one a tick, and then needs at least 2, so that no head-on meeting fits between two ticks. */
  readonly cycle: number;
  /** The side of its contact box, in units. */
  readonly size: number;
}

export interface MeepleState {
  readonly cell: Cell;
  readonly direction: Direction;
  readonly progress: number;
  readonly slip: Point;
  readonly spare: number;
}

function wrapped(units: number, cells: number): number {
  return units < 0 ? units + cells * UNITS_PER_CELL : units;
}

/** Any figure in the maze. It is `progress` steps of the way from `cell` to the neighbour in its `direction`. */
export abstract class Meeple implements Mover {
  direction: Direction;
  progress = 0;
  /** How far it is off its lane while it cuts a corner, in units. */
  protected slip: Point = { x: 0, y: 0 };
  private spare = 0;

  constructor(
    public cell: Cell,
    readonly paths: Paths,
    readonly movement: Movement,
  ) {
    this.direction = paths.exits(cell)[0] ?? 'right';
  }

  get size(): number {
    return this.movement.size;
  }

  /** The cell that it is walking into, or its own while it is on a centre. */
  get nextCell(): Cell {
    return this.progress === 0 ? this.cell : (this.paths.next(this.cell, this.direction) ?? this.cell);
  }

  get nearestCell(): Cell {
    return this.progress * 2 > this.movement.cycle ? this.nextCell : this.cell;
  }

  /** In units. Inside a tunnel it lies beyond the last row or column, whichever way the figure is going. */
  get position(): Point {
    const {
      cell,
      slip,
      paths: { maze },
    } = this;
    const heading = HEADING[this.direction];
    const walked = Math.round((this.progress * UNITS_PER_CELL) / this.movement.cycle);
    const column = cell % maze.width;
    return {
      x: wrapped(column * UNITS_PER_CELL + heading.x * walked + slip.x, maze.width),
      y: wrapped(((cell - column) / maze.width) * UNITS_PER_CELL + heading.y * walked + slip.y, maze.height),
    };
  }

  get spots(): Point[] {
    const { position } = this;
    const { width, height } = this.paths.maze;
    const spots = [position];
    if (position.x > (width - 1) * UNITS_PER_CELL)
      spots.push({ x: position.x - width * UNITS_PER_CELL, y: position.y });
    if (position.y > (height - 1) * UNITS_PER_CELL)
      spots.push({ x: position.x, y: position.y - height * UNITS_PER_CELL });
    return spots;
  }

  /** The whole steps for this tick at a speed in thousandths of a step. The fraction is kept for the next. */
  stepsAt(speed: number): number {
    const due = this.spare + speed;
    this.spare = due % 1000;
    return Math.floor(due / 1000);
  }

  snapshot(): MeepleState {
    const { cell, direction, progress, slip, spare } = this;
    return { cell, direction, progress, slip, spare };
  }

  restore(state: MeepleState): void {
    ({
      cell: this.cell,
      direction: this.direction,
      progress: this.progress,
      slip: this.slip,
      spare: this.spare,
    } = state);
  }

  /** Straight on, at most as far as the next centre. Returns the steps that are left there, or none at a wall. */
  protected walk(steps: number): number {
    const next = this.paths.next(this.cell, this.direction);
    if (next === undefined) return 0;
    this.progress += steps;
    const left = this.progress - this.movement.cycle;
    if (left < 0) return 0;
    this.cell = this.paths.landing(next);
    this.progress = 0;
    return left;
  }

  protected turnBack(): void {
    if (this.progress > 0) {
      this.cell = this.nextCell;
      this.progress = this.movement.cycle - this.progress;
    }
    this.direction = OPPOSITE[this.direction];
  }
}
