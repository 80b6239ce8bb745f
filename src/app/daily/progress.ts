import type { Saves } from '../saves/saves';
import { finishedByDay, streakDays } from './results';

const CHALLENGES_A_DAY = 3;
export const STREAK_FOR_HAT = 3;
export const STREAK_HAT = 'flower';

export function longestStreak(saves: Saves): number {
  return Math.max(0, ...streakDays(saves).values());
}

/** The days on which every challenge is finished. */
export function fullDays(saves: Saves): number {
  return [...finishedByDay(saves).values()].filter((count) => count >= CHALLENGES_A_DAY).length;
}
