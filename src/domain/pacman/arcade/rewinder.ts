import { secondsToTicks } from '../../core/ticks';
import type { Arcade, ArcadeState } from './arcade';

const LONGEST_TICKS = secondsToTicks(15);

/** Remembers the last fifteen seconds in a maze, so that they can be taken back. */
export class Rewinder {
  private snapshots: ArcadeState[] = [];

  constructor(private readonly game: Arcade) {}

  /** How much there is to take back, from 0 to 1. */
  get share(): number {
    return this.snapshots[0]?.stages === this.game.stages.length ? this.snapshots.length / LONGEST_TICKS : 0;
  }

  /** Call before every tick. */
  remember(): void {
    if (this.game.status !== 'playing') return;
    if (this.share === 0) this.snapshots = [];
    if (this.snapshots.push(this.game.snapshot()) > LONGEST_TICKS) this.snapshots.shift();
  }

  /** Takes back one tick. Returns false when there is none left. */
  back(): boolean {
    const snapshot = this.share > 0 ? this.snapshots.pop() : undefined;
    if (snapshot) this.game.restore(snapshot);
    return snapshot !== undefined;
  }
}
