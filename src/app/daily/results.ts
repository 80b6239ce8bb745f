// Streaks are worked out from the days that were played and never stored, so neither a clock nor a merge can lose one.

import type { Saves } from '../saves/saves';
import { DAILY_SCORES, OPENED_IN_TIME } from './daily.slots';
import { addDays, isDay } from './days';
import { today } from './today';

export function dailyScore(saves: Saves, day: string, game: string): number | undefined {
  return saves.entry(DAILY_SCORES, `${day}/${game}`).get();
}

export function keepDailyScore(saves: Saves, day: string, game: string, score: number): void {
  saves.entry(DAILY_SCORES, `${day}/${game}`).update((best = 0) => Math.max(best, score));
}

/** A round that is opened on its day counts for that day, however long after midnight it ends. */
export function noteOpened(saves: Saves, day: string): void {
  if (day >= today()) saves.entry(OPENED_IN_TIME, day).set(1);
}

/** How many challenges were finished on each day that has any. */
export function finishedByDay(saves: Saves): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [id] of saves.entries(DAILY_SCORES)) {
    const [day = ''] = id.split('/');
    if (isDay(day)) counts.set(day, (counts.get(day) ?? 0) + 1);
  }
  return counts;
}

/** The days that count for a streak, each with the length of the streak that it ends. */
export function streakDays(saves: Saves): Map<string, number> {
  const lengths = new Map<string, number>();
  for (const day of [...finishedByDay(saves).keys()].sort())
    if (saves.entry(OPENED_IN_TIME, day).get()) lengths.set(day, (lengths.get(addDays(day, -1)) ?? 0) + 1);
  return lengths;
}

/** Yesterday's streak stands for as long as today can still add to it. */
export function currentStreak(saves: Saves, day = today()): number {
  const lengths = streakDays(saves);
  return lengths.get(day) ?? lengths.get(addDays(day, -1)) ?? 0;
}
