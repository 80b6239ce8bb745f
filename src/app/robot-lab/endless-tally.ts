import type { Difficulty } from '../../domain/core/difficulty';
import type { Saves } from '../saves/saves';
import { entryIn, withEntry } from '../saves/slot';
import { ENDLESS_COUNTS, ENDLESS_RECENT } from './factory.slots';

const REMEMBERED = 100;

export function endlessTally(saves: Saves, difficulty: Difficulty): { solved: number; atPar: number } {
  const visits = Object.values(saves.entry(ENDLESS_COUNTS, difficulty).get() ?? {});
  const sum = (index: 0 | 1): number => visits.reduce((total, counts) => total + counts[index], 0);
  return { solved: sum(0), atPar: sum(1) };
}

/** A puzzle counts once as solved, and once as solved at par. */
export function countEndless(saves: Saves, difficulty: Difficulty, puzzleId: string, stars: number): void {
  saves.change((save) => {
    const recent = entryIn(save, ENDLESS_RECENT) ?? [];
    const before = recent.find(([id]) => id === puzzleId)?.[1] ?? 0;
    const others = recent.filter(([id]) => id !== puzzleId).slice(1 - REMEMBERED);
    const visits = entryIn(save, ENDLESS_COUNTS, difficulty) ?? {};
    const [solved, atPar] = visits[saves.visit] ?? [0, 0];
    const earned = (star: number): number => Number(before < star && stars >= star);
    return withEntry(
      withEntry(save, ENDLESS_RECENT, '', [...others, [puzzleId, Math.max(before, stars)]]),
      ENDLESS_COUNTS,
      difficulty,
      { ...visits, [saves.visit]: [solved + earned(1), atPar + earned(2)] },
    );
  });
}
