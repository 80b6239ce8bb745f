import { type Direction, OPPOSITE } from '../core/direction';
import type { Cell } from '../level/maze';
import type { Paths } from '../level/paths';
import { Meeple } from './meeple';
import type { Gait } from './setup';

export class Pacman extends Meeple {
  /** Whether he ran straight through the last centre, and so may have missed a turn there. */
  private ranThrough = false;

  constructor(
    start: Cell,
    paths: Paths,
    gait: Gait,
    private readonly lateTurnTicks: number,
  ) {
    super(start, paths, gait);
  }

  /** He takes the wished direction as soon as he can, and otherwise keeps going. */
  move(wish: Direction | undefined): void {
    if (this.progress === 0) this.ranThrough = true;
    if (wish !== undefined && wish !== this.direction && this.canTurn(wish)) {
      if (wish === OPPOSITE[this.direction]) this.turnBack();
      else this.direction = wish;
      this.ranThrough = false;
    }
    this.walk();
  }

  private canTurn(wish: Direction): boolean {
    if (this.progress > 0 && wish === OPPOSITE[this.direction]) return true;
    const isAtJunction = this.ranThrough && this.progress <= this.lateTurnTicks;
    return isAtJunction && this.paths.isOpen(this.cell, wish);
  }
}
