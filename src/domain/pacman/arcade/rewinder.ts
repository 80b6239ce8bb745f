import { secondsToTicks } from '../../core/ticks';
import type { Arcade } from './arcade';

const LONGEST_TICKS = secondsToTicks(15);

interface Moment {
  /** Each part of the game, and its fields as they were. The rules replace a field, and never change what is in one. */
  readonly parts: readonly (readonly [part: object, fields: object])[];
  readonly changes: number;
  readonly turns: number;
}

/** Remembers the last fifteen seconds in a maze, so that they can be taken back. */
export class Rewinder {
  private moments: Moment[] = [];
  private stages = 0;

  constructor(private readonly game: Arcade) {}

  /** From 0 to 1. */
  get share(): number {
    return this.stages === this.game.stages.length ? this.moments.length / LONGEST_TICKS : 0;
  }

  /** Call before every tick. */
  remember(): void {
    const { game } = this;
    if (game.status !== 'playing') return;
    if (this.stages !== game.stages.length) this.moments = [];
    this.stages = game.stages.length;
    const parts = [game, game.random, game.pack, ...game.players, ...game.ghosts].map(
      (part) => [part, { ...part }] as const,
    );
    if (this.moments.push({ parts, changes: game.board.changes.length, turns: game.turns.length }) > LONGEST_TICKS)
      this.moments.shift();
  }

  /** Takes back one tick. Returns false when there is none left. */
  back(): boolean {
    const moment = this.share > 0 ? this.moments.pop() : undefined;
    if (!moment) return false;
    for (const [part, fields] of moment.parts) Object.assign(part, fields);
    this.game.board.rewindTo(moment.changes);
    this.game.turns.length = moment.turns;
    return true;
  }
}
