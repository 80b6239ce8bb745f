import { ticksToMs } from '../core/ticks';
import type { TimeTrial } from './time-trial';

/** The time to beat in the next round, in milliseconds: the fastest win since the player left the menu. */
export function nextTimeToBeat(timeToBeat: number | undefined, round: TimeTrial): number | undefined {
  return round.status === 'won' ? Math.min(timeToBeat ?? Infinity, ticksToMs(round.tick)) : timeToBeat;
}
