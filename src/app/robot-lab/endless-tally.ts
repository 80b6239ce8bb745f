import type { Difficulty } from '../../domain/core/difficulty';
import type { Saves } from '../saves/saves';
import { entryIn, withEntry } from '../saves/slot';
import { ENDLESS_AT_PAR, ENDLESS_RECENT, ENDLESS_SOLVED } from './factory.slots';

const REMEMBERED = 100;

export function endlessTally(saves: Saves, difficulty: Difficulty): { solved: number; atPar: number } {
  return {
    solved: saves.entry(ENDLESS_SOLVED, difficulty).get() ?? 0,
    atPar: saves.entry(ENDLESS_AT_PAR, difficulty).get() ?? 0,
  };
}

/** A puzzle counts once as solved, and once as solved at par. */
export function countEndless(saves: Saves, difficulty: Difficulty, puzzleId: string, stars: number): void {
  saves.change((save) => {
    const recent = entryIn(save, ENDLESS_RECENT) ?? [];
    const before = recent.find(([id]) => id === puzzleId)?.[1] ?? 0;
    const others = recent.filter(([id]) => id !== puzzleId).slice(1 - REMEMBERED);
    const earned = [ENDLESS_SOLVED, ENDLESS_AT_PAR].slice(before, stars);
    return earned.reduce(
      (next, slot) => withEntry(next, slot, difficulty, (entryIn(next, slot, difficulty) ?? 0) + 1),
      withEntry(save, ENDLESS_RECENT, '', [...others, [puzzleId, Math.max(before, stars)]]),
    );
  });
}
