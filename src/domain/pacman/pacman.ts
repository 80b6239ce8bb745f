import { type Direction, HEADING, OPPOSITE } from '../core/direction';
import { UNITS_PER_CELL } from './level/contacts';
import type { Cell } from './level/maze';
import type { Paths } from './level/paths';
import { Meeple, type MeepleState, type Movement } from './meeple';

/** How many steps before and after a junction Pacman can take its turn. */
export interface Leeway {
  readonly early: number;
  readonly late: number;
}

export interface PacmanState extends MeepleState {
  readonly isCaught: boolean;
  readonly isAwake: boolean;
  readonly delay: number;
  readonly ranThrough: boolean;
}

export class Pacman extends Meeple {
  isCaught = false;
  /** He stands still until his player first steers. */
  isAwake = false;
  /** Ticks for which he stands still after eating. */
  delay = 0;
  /** Whether he ran straight through the last centre, and so may have missed a turn there. */
  private ranThrough = false;

  constructor(
    start: Cell,
    paths: Paths,
    movement: Movement,
    private readonly leeway: Leeway,
  ) {
    super(start, paths, movement);
  }

  /** He takes the wished direction as soon as he can, and otherwise keeps going. Returns whether the wish changed anything. */
  move(wish: Direction | undefined, steps: number): boolean {
    const { direction, isAwake } = this;
    this.isAwake ||= wish !== undefined;
    if (!this.isAwake || this.isCaught) return this.isAwake !== isAwake;
    for (let left = steps; left > 0; left = this.walk(left)) {
      if (this.progress === 0) this.ranThrough = true;
      if (wish !== undefined && wish !== this.direction) this.tryTurn(wish);
    }
    this.straighten((steps * UNITS_PER_CELL) / this.movement.cycle);
    return !isAwake || this.direction !== direction;
  }

  override snapshot(): PacmanState {
    const { isCaught, isAwake, delay, ranThrough } = this;
    return { ...super.snapshot(), isCaught, isAwake, delay, ranThrough };
  }

  override restore(state: PacmanState): void {
    super.restore(state);
    ({ isCaught: this.isCaught, isAwake: this.isAwake, delay: this.delay, ranThrough: this.ranThrough } = state);
  }

  private tryTurn(wish: Direction): void {
    const ahead = this.movement.cycle - this.progress;
    const isAtJunction = this.ranThrough && this.progress <= this.leeway.late && this.paths.isOpen(this.cell, wish);
    if (wish === OPPOSITE[this.direction] && (this.progress > 0 || isAtJunction)) {
      if (!this.paths.isOpen(this.nextCell, wish)) return;
      this.turnBack();
    } else if (isAtJunction) this.direction = wish;
    else if (this.progress > 0 && ahead <= this.leeway.early && this.paths.isOpen(this.nextCell, wish))
      this.cutCorner(wish, ahead);
    else return;
    this.ranThrough = false;
  }

  /** Corner cutting: he turns at once, and slides back onto the lane while moving on, which gains him ground. */
  private cutCorner(wish: Direction, ahead: number): void {
    const { x, y } = HEADING[this.direction];
    const units = Math.round((ahead * UNITS_PER_CELL) / this.movement.cycle);
    this.slip = { x: this.slip.x - x * units, y: this.slip.y - y * units };
    this.cell = this.nextCell;
    this.progress = 0;
    this.direction = wish;
  }

  private straighten(units: number): void {
    const { x, y } = this.slip;
    const eased = (off: number): number => Math.sign(off) * Math.max(0, Math.round(Math.abs(off) - units));
    if (x !== 0 || y !== 0) this.slip = { x: eased(x), y: eased(y) };
  }
}
