import type { Direction } from '../../domain/core/direction';
import { secondsToTicks } from '../../domain/core/ticks';

const MEMORY_TICKS = secondsToTicks(0.3);

/** Keeps a turn that was pressed early: while it is held, and a moment longer, so that it is neither lost nor stale. */
export class TurnMemory {
  private turn?: Direction;
  private ticksLeft = 0;
  private isFresh = false;

  remember(turn: Direction): void {
    this.turn = turn;
    this.ticksLeft = MEMORY_TICKS;
    this.isFresh = true;
  }

  /** The direction to wish for on this tick. `held` has the newest last; `heading` is where the figure is going. */
  wish(held: readonly Direction[], heading: Direction): Direction | undefined {
    const isTaken = this.turn === heading && !this.isFresh;
    this.isFresh = false;
    if (this.turn !== undefined && held.includes(this.turn)) this.ticksLeft = MEMORY_TICKS;
    else if (isTaken || this.ticksLeft-- <= 0) this.turn = undefined;
    return this.turn ?? held.at(-1);
  }
}
