import type { Point } from '../../core/direction';
import type { Cell } from './maze';

/** Positions and sizes are whole numbers of units, this many to a cell. A position is a centre. */
export const UNITS_PER_CELL = 240;

export interface Item {
  readonly kind: 'dot' | 'pill' | 'green-pill' | 'bonus' | 'key' | 'sleeper';
  readonly cell: Cell;
  readonly position: Point;
  readonly size: number;
}

export interface Mover {
  /** One position, or two while the figure sticks out of both ends of a tunnel. */
  readonly spots: readonly Point[];
  readonly size: number;
}

/** Who touches what. The rules move the figures and ask; they never compare positions themselves. */
export interface Contacts {
  place(item: Item): void;
  remove(item: Item): void;
  /** Forgets every item and mover. */
  clear(): void;
  /** Moves the bodies to the movers' positions. The queries below use them. */
  follow(movers: readonly Mover[]): void;
  /** Forgets a mover that has left the maze. */
  release(mover: Mover): void;
  /** In the order in which the items were placed. */
  itemsTouching(mover: Mover): readonly Item[];
  isTouched(item: Item, movers: readonly Mover[]): boolean;
  /** In the order of `others`. */
  moversTouching<T extends Mover>(mover: Mover, others: readonly T[]): T[];
}
