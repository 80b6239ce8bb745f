import type { Difficulty } from '../../../domain/core/difficulty';
import { dailySeed, numberOfDay } from '../../daily/days';

/** A past day never changes, so a new maze may join only from a later date on. */
const MAZES_IN_TURN = 5;

/** `level` counts Rush's mazes from 1. It is played alone. */
export function dailyRush(day: string): { level: number; difficulty: Difficulty; seed: number } {
  return { level: (numberOfDay(day) % MAZES_IN_TURN) + 1, difficulty: 'normal', seed: dailySeed(day) };
}
