import type { PacmanEvent } from '../../domain/pacman/events';

/** Everything stands still this long when a ghost is eaten. The round's clock does too, so it costs no time. */
export const GULP_TICKS = 7;

const HIT_STOPS: Readonly<Partial<Record<PacmanEvent['type'], number>>> = {
  'ghost-eaten': GULP_TICKS,
  'follower-eaten': 2,
  'train-eaten': 12,
  hurt: 16,
  'boss-hit': 18,
};

/** The ticks for which everything stands still after these events. */
export function hitStopFor(events: readonly PacmanEvent[]): number {
  return events.reduce((ticks, { type }) => Math.max(ticks, HIT_STOPS[type] ?? 0), 0);
}
