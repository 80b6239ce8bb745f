import { converted, fields, pack, text } from '../core/codec';
import { hash } from '../core/hash';
import { type CodeFault, type CodeFormat, readCode, writeCode } from '../core/share-code';
import type { Puzzle, SharedPuzzle } from './puzzle';
import { optional, PUZZLE_FIELDS, ROW } from './puzzle-codec';
import { cleanTitle } from './puzzle-file';

const TITLE = converted(optional(text(255)), cleanTitle, cleanTitle);

const PUZZLE_CODE: CodeFormat<SharedPuzzle> = {
  kind: 'puzzle',
  versions: { 1: fields<SharedPuzzle>({ title: TITLE, ...PUZZLE_FIELDS, solution: optional(ROW) }) },
};

/** @throws RangeError for a puzzle beyond the limits of a puzzle file. */
export function writePuzzleCode(puzzle: SharedPuzzle): string {
  return writeCode(PUZZLE_CODE, puzzle);
}

/** `code` may be a link or a message. A code holds no par: `admitPuzzle` works that out. */
export function readPuzzleCode(code: string): { puzzle: SharedPuzzle } | { fault: { code: CodeFault } } {
  const read = readCode(PUZZLE_CODE, code);
  return 'value' in read ? { puzzle: read.value } : { fault: { code: read.fault } };
}

/** It follows from the task alone, so a puzzle keeps its id under any title. */
export function sharedId(puzzle: Puzzle): string {
  return `shared-${hash(pack(fields<Puzzle>(PUZZLE_FIELDS), puzzle).join()).toString(36)}`;
}
