import type { Card } from '../../domain/robot-lab/cards';
import type { Saves } from '../saves/saves';
import { PROGRAM, STARS } from './puzzle.slots';
import { PUZZLE_LIST } from './puzzle-list';

export function starsOf(saves: Saves, puzzleId: string): number {
  return saves.entry(STARS, puzzleId).get() ?? 0;
}

export function starTotals(saves: Saves): { count: number; total: number } {
  return { count: PUZZLE_LIST.reduce((sum, { id }) => sum + starsOf(saves, id), 0), total: PUZZLE_LIST.length * 2 };
}

export function awardStars(saves: Saves, puzzleId: string, stars: number): void {
  saves.entry(STARS, puzzleId).update((best = 0) => Math.max(best, stars));
}

/** Without any card that the puzzle does not offer. */
export function programOf(saves: Saves, puzzleId: string, offered: readonly Card[]): Card[] {
  const saved = saves.entry(PROGRAM, puzzleId).get() ?? [];
  return saved.flatMap((name) => offered.filter((card) => card === name));
}

export function keepProgram(saves: Saves, puzzleId: string, program: readonly Card[]): void {
  saves.entry(PROGRAM, puzzleId).set([...program]);
}
