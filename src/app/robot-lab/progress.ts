import type { Saves } from '../saves/saves';
import { STARS } from './puzzle.slots';
import { PUZZLE_LIST } from './puzzle-list';

export function starsOf(saves: Saves, puzzleId: string): number {
  return saves.entry(STARS, puzzleId).get() ?? 0;
}

export function starTotals(saves: Saves): { count: number; total: number } {
  return { count: PUZZLE_LIST.reduce((sum, { id }) => sum + starsOf(saves, id), 0), total: PUZZLE_LIST.length * 2 };
}
