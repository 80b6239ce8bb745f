// The way in for a puzzle that somebody else has made.

import { holdsCode } from '../core/share-code';
import { decodeText } from '../core/text';
import type { Work } from '../core/work';
import type { Card } from './cards';
import { type SharedPuzzle, solves } from './puzzle';
import { readPuzzleCode, sharedId } from './puzzle-code';
import { PUZZLE_LIMITS, type PuzzleFault, type PuzzleReading, readPuzzleJson } from './puzzle-file';
import type { PuzzleSetup } from './puzzle-round';
import type { SearchResult } from './search';
import { search } from './solver';

/** Takes a puzzle file, a code or a link, as text or as a file's bytes. */
export function readPuzzle(source: string | Uint8Array): PuzzleReading {
  if (source.length > PUZZLE_LIMITS.bytes) return { fault: { code: 'too-large' } };
  const text = typeof source === 'string' ? source : decodeText(source);
  if (text === undefined) return { fault: { code: 'not-text' } };
  return holdsCode('puzzle', text) && !text.includes('{') ? readPuzzleCode(text) : readPuzzleJson(text);
}

export interface AdmittedPuzzle extends PuzzleSetup, SharedPuzzle {
  /** A row of `par` cards. */
  readonly solution: readonly Card[];
  /** False where the search reached its limit, and par is the length of the maker's own row. */
  readonly isParProved: boolean;
}

/** Works out the par, within the solver's limits, or says why the puzzle cannot be played. Its id follows from its content. */
export function* admitPuzzle(puzzle: SharedPuzzle): Work<{ puzzle: AdmittedPuzzle } | { fault: PuzzleFault }> {
  const result = yield* search(puzzle);
  if (result.outcome === 'unsolvable') return { fault: faultOfSearch(result) };
  const admitted = (solution: readonly Card[], isParProved: boolean): { puzzle: AdmittedPuzzle } => {
    return { puzzle: { ...puzzle, id: sharedId(puzzle), par: solution.length, solution, isParProved } };
  };
  if (result.outcome === 'solved')
    return result.program.length > 0 ? admitted(result.program, true) : { fault: { code: 'needs-no-cards' } };
  const { solution } = puzzle;
  return solution && solves(puzzle, solution)
    ? admitted(solution, solution.length === result.cardsTried + 1)
    : { fault: faultOfSearch(result) };
}

export function faultOfSearch(result: Exclude<SearchResult, { outcome: 'solved' }>): PuzzleFault {
  if (result.outcome === 'gave-up') return { code: 'too-hard', limit: result.cardsTried };
  return result.field ? { code: 'out-of-reach', field: result.field } : { code: 'unsolvable' };
}
