import { runOf, type TimeTrialRun } from './runs';
import type { TimeTrial } from './time-trial';

/** The run that sets the time to beat in the next round: the fastest win since the player left the menu. */
export function nextRival(rival: TimeTrialRun | undefined, round: TimeTrial, mazeSeed = 0): TimeTrialRun | undefined {
  return round.status === 'won' && round.tick < (rival?.ticks ?? Infinity)
    ? { setup: round.setup, ...runOf(round, mazeSeed) }
    : rival;
}
