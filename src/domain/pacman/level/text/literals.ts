// A grid inside a program or a JSON file.

import { commonest } from './commonest';
import type { Line } from './lines';
import { isWords } from './words';

export interface Literal {
  readonly rows: readonly Line[];
  readonly name?: string;
  /** The file holds another grid of a size that could be a maze too. */
  readonly hasRival: boolean;
}

interface Span {
  readonly start: number;
  readonly text: string;
}

/** Rows that may be a grid, and their number of cells if they are. */
interface Candidate {
  readonly rows: readonly Span[];
  readonly size: number;
}

const STRING = /\x22{3}[\s\S]*?\x22{3}|'{3}[\s\S]*?'{3}|(?<!`)`[^`]+`(?!`)|"[^"\n]*"|'[^'\n]*'/.source;
const COMMENT = /\/\/.*|# .*|\/\*[\s\S]*?(?:\*\/|$)/.source;
const [OPEN, CLOSE, PLAIN] = ['[[{(]', '[\\]})]', '[^[\\]{}()]'];
const STRINGS = '\\s*(?:"_*"(?!\\s*:)[\\s,+]*){1,999}';
/** The three ways to write a grid, as they look once every string has become `"___"`. */
const LIST_OF_LISTS = new RegExp(`${OPEN}\\s*(?:[\\w!]{0,20}${OPEN}${PLAIN}*${CLOSE}[\\s,]*){3,999}${CLOSE}`, 'g');
const LIST_OF_STRINGS = new RegExp(`${OPEN}${STRINGS}${CLOSE}|[=:]${STRINGS}`, 'g');
const FLAT_LIST = new RegExp(`${OPEN}${PLAIN}{16,}${CLOSE}`, 'g');
const STATED_WIDTH = /\b(?:width|cols|columns)["']? ?[:=] ?(\d{1,3})\b/i;
const LEAST_SIDE = 3;

/** The largest grid. `text` has `\n` between its lines. */
export function findLiteral(text: string): Literal | undefined {
  // Both keep the text's length: `code` has no comments, and `shape` also hides what the strings say.
  const tokens = new RegExp(`(${STRING})|${COMMENT}`, 'g');
  const blank = (token: string): string => token.replace(/./g, ' ');
  const code = text.replace(tokens, (token, string) => string ?? blank(token));
  const shape = text.replace(tokens, (token, string) => (string ? `"${'_'.repeat(token.length - 2)}"` : blank(token)));
  const all = (pattern: RegExp): Span[] =>
    spansOf(pattern, { start: 0, text: shape }).map(({ start, text }) => ({ start: start + 1, text: text.slice(1) }));
  const partsOf = (list: Span, pattern: RegExp): Span[] =>
    spansOf(pattern, list).map(({ start, text }) => ({ start, text: code.slice(start, start + text.length) }));

  const width = STATED_WIDTH.exec(code)?.[1];
  const [best, ...others] = [
    ...all(LIST_OF_LISTS).map((list) => candidate(partsOf(list, /(?<=[[{(])[^[\]{}()]+/g), cellsOf, 0.5)),
    ...all(LIST_OF_STRINGS).map((list) => candidate(partsOf(list, /"_*"/g).flatMap(linesOfString), symbolsOf, 0.5)),
    // A formatter may have wrapped a flat list anywhere, so its rows must all be equally long, or the file says how long.
    ...all(FLAT_LIST).map((list) => {
      const asWritten = candidate(partsOf(list, /[^\s\]})][^\n\]})]*/g), cellsOf, 1);
      if (asWritten.size > 0 || !width) return asWritten;
      return candidate(partsOf(list, new RegExp(`(?:[^\\s,\\]})]+[\\s,]*){1,${Number(width) || 1}}`, 'g')), cellsOf, 1);
    }),
  ]
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.size - a.size);
  if (!best) return undefined;

  const next = others.find((other) => !overlap(best, other));
  const before = text.slice(0, best.rows[0]?.start).slice(-200);
  const [, name] =
    /\b(?:name|title)["']? ?[:=] ?["']([^"'\n]+)/i.exec(next ? before : text) ??
    /^(?:\/\/|#) (.*)(?:\n.*){0,4}$/.exec(before) ??
    [];
  return { rows: asLines(best.rows, text), name, hasRival: (next?.size ?? 0) * 4 >= best.size };
}

function spansOf(pattern: RegExp, { start, text }: Span): Span[] {
  return [...text.matchAll(pattern)].map((match) => ({ start: start + match.index, text: match[0] }));
}

function symbolsOf(row: string): string[] {
  return isWords(row) ? [] : [...row];
}

function cellsOf(text: string): string[] {
  const row = text.trim().replace(/,$/, '');
  if (/^(["'])[^"']*\1$/.test(row)) return symbolsOf(row.slice(1, -1));
  return row.split(row.includes(',') ? ',' : /\s/).flatMap((cell) => (row.includes(',') ? cell.trim() : cell || []));
}

/** Rows are a grid if this share of them is equally long, and their symbols repeat, as a maze's do. */
function candidate(rows: readonly Span[], split: (row: string) => string[], share: number): Candidate {
  const table = rows.map(({ text }) => split(text));
  const { value: width = 0, count } = commonest(table.map(({ length }) => length));
  const cells = table.flat();
  const isGrid = Math.min(width, rows.length) >= LEAST_SIDE && count >= rows.length * share;
  return { rows, size: isGrid && new Set(cells).size * 2 <= cells.length ? cells.length : 0 };
}

function overlap(one: Candidate, other: Candidate): boolean {
  const startsByEndOf = (a: Candidate, b: Candidate): boolean => (a.rows[0]?.start ?? 0) <= (b.rows.at(-1)?.start ?? 0);
  return startsByEndOf(one, other) && startsByEndOf(other, one);
}

/** Without its quotes, and cut at real and escaped line breaks. */
function linesOfString({ start, text }: Span): Span[] {
  const quote = /^("{3}|'{3})/.test(text) ? 3 : 1;
  const lines = text.slice(quote, -quote).replace(/\\[rn\n]/g, '\n\n');
  return spansOf(/.+/g, { start: start + quote, text: lines }).filter((line) => line.text.trim());
}

function asLines(rows: readonly Span[], text: string): Line[] {
  let [number, lineStart, read] = [1, 0, 0];
  return rows.map(({ start, text: row }) => {
    for (; read < start; read++) if (text[read] === '\n') [number, lineStart] = [number + 1, read + 1];
    return { number, text: row.trimEnd(), offset: start - lineStart };
  });
}
