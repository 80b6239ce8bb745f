import { LAST_ROW } from '../../../app/robot-lab/factory.slots';
import type { Saves } from '../../../app/saves/saves';
import type { SharedPuzzle } from '../../../domain/robot-lab/puzzle';
import type { PuzzleSetup } from '../../../domain/robot-lab/puzzle-round';
import type { RowStore } from '../modes/puzzles/puzzle-request';

/** Puzzles outside the campaign have no end, so only the last one of each kind keeps its row. */
export function lastRowStore(
  saves: Saves,
  kind: 'endless' | 'daily' | 'shared',
  { id, title, cards }: PuzzleSetup & SharedPuzzle,
): RowStore {
  const entry = saves.entry(LAST_ROW, kind);
  return {
    program() {
      const last = entry.get();
      return last?.id === id ? last.row.flatMap((name) => cards.filter((card) => card === name)) : [];
    },
    keepProgram: (row) => entry.set({ id, title, row: [...row] }),
    keepSolution: () => entry.set({ id, title, row: [] }),
  };
}
