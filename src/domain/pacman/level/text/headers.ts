// The lines that turn on more symbols. A file without them means what it meant before those symbols existed.
import { JOURNEY_SYMBOLS, LEGENDS, type Legend } from '../legend';

export const RULES_HEADER = 'Rules: journey';
export const PLAYER_TWO_HEADER = 'Player two: &';
export const PLAYER_TWO_SYMBOL: Legend = new Map([['&', 'player-2']]);

export interface Header {
  /** Counted from 1 in the user's file. */
  readonly number: number;
  readonly symbols: Legend;
  /** A mail's `>` marks before it. The rows have the same, and any more are lanes. */
  readonly quote: string;
}

const MAX_LENGTH = 2048;
/** What a chat, a spreadsheet or a program puts around a line: a time and a sender, a row number, marks of all kinds. */
const BEFORE = /^(?!\s*(name|title) ?:)(.{0,30}\d:\d\d.{0,60}: |\d+[,;\t])?[^\p{L}\p{N}]*/iu.source;
const BETWEEN = /[\s"]*[:：=,;\t][\s,;"']*/.source;
const AFTER = /[\s,;."'“”`*]*$/.source;
const KINDS = (
  [
    [`rules${BETWEEN}journey`, JOURNEY_SYMBOLS],
    [`player\\s+two${BETWEEN}&`, PLAYER_TWO_SYMBOL],
  ] as const
).map(([words, symbols]) => ({ pattern: new RegExp(BEFORE + words + AFTER, 'iu'), symbols }));

export function findHeaders(lines: readonly { readonly number: number; readonly text: string }[]): Header[] {
  return lines.flatMap(({ number, text }) =>
    KINDS.filter(({ pattern }) => text.length < MAX_LENGTH && /journey|&/i.test(text) && pattern.test(text)).map(
      ({ symbols }) => ({ number, symbols, quote: /^[ >]*> ?/.exec(text)?.[0] ?? '' }),
    ),
  );
}

/** level.txt's symbols, and those that the headers add. */
export function legendUnder(headers: readonly Header[]): Legend {
  return new Map([...LEGENDS['level.txt'], ...headers.flatMap(({ symbols }) => [...symbols])]);
}
