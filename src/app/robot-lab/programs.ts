// What the player has laid in each puzzle: the row being worked on, and apart from it the best solution.

import type { Card } from '../../domain/robot-lab/cards';
import { runTests } from '../../domain/robot-lab/puzzle';
import type { PuzzleSetup } from '../../domain/robot-lab/puzzle-round';
import type { Save } from '../saves/save-format';
import type { Saves } from '../saves/saves';
import { entryIn, withEntry } from '../saves/slot';
import { PROGRAM, SOLUTION, STARS } from './puzzle.slots';

/** Without any card that the puzzle does not offer. */
export function cardsNamed(names: readonly string[], offered: readonly Card[]): Card[] {
  return names.flatMap((name) => offered.filter((card) => card === name));
}

export function programOf(saves: Saves, puzzleId: string, offered: readonly Card[]): Card[] {
  return cardsNamed(saves.entry(PROGRAM, puzzleId).get() ?? [], offered);
}

/** In a save of the first release, the working row is the only trace of a solution. */
export function solutionIn(save: Save, puzzle: PuzzleSetup): Card[] | undefined {
  if (!entryIn(save, STARS, puzzle.id)) return undefined;
  return [SOLUTION, PROGRAM]
    .map((slot) => cardsNamed(entryIn(save, slot, puzzle.id) ?? [], puzzle.cards))
    .find((row) => runTests(puzzle, row).every(({ passes }) => passes));
}

/** Keeps the shortest of these solutions, and the first among equals. */
export function withSolution(save: Save, puzzle: PuzzleSetup, ...rows: (readonly Card[] | undefined)[]): Save {
  const [best] = rows.flatMap((row) => (row ? [row] : [])).sort((a, b) => a.length - b.length);
  return best ? withEntry(save, SOLUTION, puzzle.id, [...best]) : save;
}

export function keepProgram(saves: Saves, puzzle: PuzzleSetup, program: readonly Card[]): void {
  saves.change((save) =>
    withEntry(withSolution(save, puzzle, solutionIn(save, puzzle)), PROGRAM, puzzle.id, [...program]),
  );
}

export function keepSolution(saves: Saves, puzzle: PuzzleSetup, program: readonly Card[], stars: number): void {
  saves.change((save) =>
    withEntry(
      withSolution(save, puzzle, solutionIn(save, puzzle), program),
      STARS,
      puzzle.id,
      Math.max(stars, entryIn(save, STARS, puzzle.id) ?? 0),
    ),
  );
}
