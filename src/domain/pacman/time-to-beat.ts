import { runOf, type TimeTrialRun } from './runs';
import type { TimeTrial } from './time-trial';

/** A win since the player left the menu. */
export interface Rival {
  readonly run: TimeTrialRun;
  /** The slowest game speed that it was played at, in percent. */
  readonly speed: number;
}

/** The run that sets the time to beat at this game speed: the fastest of those that had no more time to think. */
export function rivalAt(rivals: readonly Rival[], speed: number): Rival | undefined {
  return rivals.filter((rival) => rival.speed >= speed).sort((a, b) => a.run.ticks - b.run.ticks)[0];
}

/** The wins that set the time to beat at some speed, once this round is counted. */
export function nextRivals(rivals: readonly Rival[], round: TimeTrial, speed: number, mazeSeed = 0): readonly Rival[] {
  if (round.status !== 'won' || round.tick >= (rivalAt(rivals, speed)?.run.ticks ?? Infinity)) return rivals;
  const kept = rivals.filter((rival) => rival.speed > speed || rival.run.ticks < round.tick);
  return [{ run: { setup: round.setup, ...runOf(round, mazeSeed) }, speed }, ...kept];
}
