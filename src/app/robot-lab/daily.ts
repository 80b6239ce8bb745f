import type { Difficulty } from '../../domain/core/difficulty';
import { dailySeed, weekdayOf } from '../daily/days';

/** From Monday on. Hard is left out, because it has no hints, and the day's puzzle is for everyone. */
const WEEK: readonly Difficulty[] = ['easy', 'easy', 'normal', 'easy', 'normal', 'easy', 'normal'];

/** What Endless makes the day's puzzle from. A past day never changes. */
export function dailyPuzzle(day: string): { difficulty: Difficulty; seed: number } {
  return { difficulty: WEEK[weekdayOf(day)] ?? 'easy', seed: dailySeed(day) };
}
