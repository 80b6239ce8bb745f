import type { Saves } from '../saves/saves';
import { finishedByDay, streakDays } from './results';

const CHALLENGES_A_DAY = 3;
export const STREAK_FOR_PRIZE = 3;
/** One for each game, since a streak may be played in any of them. */
export const STREAK_LOOKS = { hero: 'flower', dice: 'daisies', crates: 'blossom' } as const;

export function longestStreak(saves: Saves): number {
  return Math.max(0, ...streakDays(saves).values());
}

/** The days on which every challenge is finished. */
export function fullDays(saves: Saves): number {
  return [...finishedByDay(saves).values()].filter((count) => count >= CHALLENGES_A_DAY).length;
}
