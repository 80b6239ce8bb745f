import type { Rules } from '../../domain/core/rules';
import { TICKS_PER_SECOND } from '../../domain/core/ticks';
import type { Pauses } from './pauses';

/** After a stall the game loses the time, and does not race through it. */
export const MAX_TICKS_PER_FRAME = 6;
/** After a pause the game winds up to full speed over this long, so that the player can find the figures again. */
const WIND_UP_MS = 900;
/** Keeps rounding from costing a tick when a frame is exactly one tick long. */
const ROUNDING = 1e-6;

export interface TickHooks<Command, Event> {
  /** Asked once before each tick. */
  command(): Command;
  /** Told once after each tick. */
  show(events: readonly Event[]): void;
}

/** Runs a real-time round on whole ticks, whatever the frame rate. */
export class TickLoop<Command, Event> {
  /** The accumulator: the part of a tick that is left over from the last frame. */
  private owed = 0;
  private isFrozen = false;
  private speed = 1;
  private frozenTicks = 0;

  constructor(
    private readonly rules: Rules<Command, Event>,
    private readonly pauses: Pauses,
    private readonly hooks: TickHooks<Command, Event>,
  ) {}

  /** How far the moment on screen lies between the last two ticks, from 0 to 1. */
  get blend(): number {
    return this.isFrozen ? 1 : this.owed;
  }

  /** Hit-stop: lets some ticks go by with the rules and their clock standing still. */
  freeze(ticks: number): void {
    this.frozenTicks = ticks;
  }

  /** Starts again from a standstill, as after a pause. */
  windUp(): void {
    this.speed = 0;
  }

  advance(elapsedMs: number): void {
    if (this.pauses.any.value) {
      if (this.rules.status === 'playing') this.windUp();
      return;
    }
    this.speed = Math.min(1, this.speed + elapsedMs / WIND_UP_MS);
    // The clock starts with the first move, so no part of a tick is carried into it.
    const isWaiting = this.rules.status === 'ready';
    const due = isWaiting
      ? 1
      : this.owed + Math.min((this.speed * elapsedMs * TICKS_PER_SECOND) / 1000, MAX_TICKS_PER_FRAME);
    const ticks = Math.floor(due + ROUNDING);
    this.owed = Math.max(0, due - ticks);
    for (let tick = 0; tick < ticks; tick++) {
      this.isFrozen = this.frozenTicks-- > 0;
      if (!this.isFrozen) this.hooks.show(this.rules.step(this.hooks.command()));
    }
  }
}
