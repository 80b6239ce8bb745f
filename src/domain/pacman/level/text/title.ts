import { LEGENDS } from '../legend';
import { mazeName } from '../maze';
import { commonest } from './commonest';
import { TRAILING_SEPARATORS } from './lines';
import type { Row, Table } from './rows';
import { isRule, isWords } from './words';

/** After this label a name is taken as it stands, even one that looks like a row of the maze. */
export const NAME_LABEL = /^\s*(name|title) ?: /i;
const SIZE = /^\d+([\s,;x×]{1,3}\d+){1,2}$/;

function symbolsOf(row: Row | undefined): string[] {
  return row?.tokens.map(({ symbol }) => symbol).filter((symbol) => symbol.trim() !== '') ?? [];
}

/** An empty comment. */
function isMark({ text }: Row): boolean {
  return isRule(text) && text.trim().length < 3;
}

/** One symbol from end to end. */
export function isWall(row: Row | undefined): boolean {
  const symbols = symbolsOf(row);
  return symbols.length > 2 && new Set(symbols).size === 1;
}

function bareText({ text }: Row): string {
  return text
    .replace(TRAILING_SEPARATORS, '')
    .replace(/^[\s,;]+/, '')
    .replace(/^"(.*)"$/, '$1');
}

/** The commonest number of cells in a row that is not words. */
export function usualWidth(rows: readonly Row[]): ReturnType<typeof commonest<number>> {
  return commonest(plainRows(rows).map(({ tokens }) => tokens.length));
}

/** The rows that hold anything but words, unless the maze itself is made of letters. */
export function plainRows(rows: readonly Row[]): Row[] {
  const filled = rows.filter(({ tokens }) => tokens.length > 0);
  const plain = filled.filter((row) => !isWords(row.text) && !isMark(row));
  return plain.length > 2 ? plain : filled;
}

/**
 * The rows of a table that are the maze, and the name that stands above them. `known` holds the maze's symbols, and
 * `headerLine` is the number of the last header, or 0.
 */
export function findMaze(
  { rows, isSeparated }: Table,
  known: { has(symbol: string): boolean },
  headerLine = 0,
): { name: string; rows: Row[] } {
  const width = usualWidth(rows).value ?? 0;
  const filled = rows.filter(({ tokens }) => tokens.length > 0);
  const isHeaderAbove = filled.filter(({ number }) => number < headerLine).length * 2 <= filled.length;

  /** A header makes symbols of so many letters that a title such as "Back gap" would pass for a row. */
  function looksLikeWords({ text, tokens }: Row, inner?: Row): boolean {
    if (headerLine === 0 || isSeparated || /X|[-+|x]{2}/.test(text)) return false;
    return !inner?.tokens.length || (tokens.length !== inner.tokens.length && /(\p{L})(?!\1)\p{L}/u.test(text));
  }

  /** A size line or a level's number. */
  function isNumber(row: Row): boolean {
    const text = bareText(row);
    const isShort = symbolsOf(row).length <= (isSeparated ? 3 : 7) && row.tokens.length < width;
    return isShort && (SIZE.test(text) || /^\d{1,3}$/.test(text));
  }

  /** Whether a line is prose. A wall with a typo must not count as prose, or the typo would go unreported. */
  function isProse(row: Row, inner?: Row): boolean {
    const symbols = symbolsOf(row);
    const legend = looksLikeWords(row, inner) ? LEGENDS['level.txt'] : known;
    const foreign = symbols.filter((symbol) => !legend.has(symbol));
    if (isNumber(row) || NAME_LABEL.test(row.text) || (isHeaderAbove && row.number < headerLine)) return true;
    if (isSeparated) {
      const isColumnHeads = symbols.length >= 5 && new Set(symbols).size === symbols.length && rows.length > 3;
      return (
        isColumnHeads || (foreign.length * 3 >= symbols.length && foreign.some((symbol) => /\p{L}.|.{4}/u.test(symbol)))
      );
    }
    if (!foreign.some((symbol) => /[\p{L}\p{N}]/u.test(symbol))) return false;
    if (!inner?.tokens.length) return true;
    if (/([x#%])\1{3}/i.test(row.text) && !/ \p{L}.* /u.test(row.text)) return false;
    const foreignShare = foreign.length / symbols.length;
    const isOneKind = new Set(foreign).size === 1;
    const fitsTheMaze = row.tokens.length === inner.tokens.length && (foreignShare < 1 / 3 || isOneKind);
    return !fitsTheMaze && !(isOneKind && foreignShare < 1 / 4);
  }

  /** Lines up to an empty one are a note if they are prose in a frame, or if most of them are words. */
  function isNote(block: readonly Row[]): boolean {
    const lines = block.filter(({ text }) => !isRule(text));
    const prose = lines.filter((row) => isProse(row));
    const isFramed = prose.length === lines.length && lines.length < block.length && lines.length < 3;
    return prose.length > 0 && (isFramed || prose.filter(({ text }) => isWords(text)).length * 2 > lines.length);
  }

  /** How many rows at one end are not part of the maze. `edge` lists them from the outside in. */
  function countProse(edge: readonly Row[]): number {
    const isEmpty = (at: number): boolean => edge[at]?.tokens.length === 0;
    /** A frame that touches the maze is told from its wall by the words inside, and by the wall after it. */
    const frameEnd = (start: number): number => {
      if (!isRule(edge[start]?.text ?? '')) return start;
      const end = edge.findIndex((row, at) => at > start && !isMark(row) && !(isWords(row.text) && isProse(row)));
      if (end <= start + 1 || !isWall(edge[end])) return start;
      return edge[end]?.text === edge[start]?.text && isWall(edge[end + 1]) ? end + 1 : end;
    };
    let count = 0;
    for (;;) {
      while (isEmpty(count)) count++;
      const [row, inner] = [edge[count], edge[count + 1]];
      const gap = count === 0 || isEmpty(count - 1) ? edge.findIndex((_, at) => at > count && isEmpty(at)) : -1;
      if (!row || !inner) return count;
      if (gap > 0 && isNote(edge.slice(count, gap))) count = gap;
      else if (isProse(row, inner)) count += /^\s*={3,}$/.test(inner.text) ? 2 : 1;
      else if (isMark(row) && (isWords(inner.text) || isWords(edge[count - 1]?.text ?? ''))) count++;
      else if (frameEnd(count) > count) count = frameEnd(count);
      else return count;
    }
  }

  const above = countProse(rows);
  const below = countProse(rows.slice(above).reverse());
  const maze = rows.slice(above, rows.length - below);
  // A file that is all words is a maze in symbols that we do not know.
  const isAllProse = maze.length <= 1 && maze.every((row) => isProse(row));
  if (isAllProse) return { name: '', rows: filled };
  const titles = rows
    .slice(0, above)
    .filter((row) => symbolsOf(row).length > 0 && (!isSeparated || symbolsOf(row).length < width));
  return { name: titles.map(titleOf).find(Boolean) ?? '', rows: maze };
}

/** Drops the rules and comment marks that people draw around a title. */
function titleOf(row: Row): string {
  if (NAME_LABEL.test(row.text)) return mazeName(row.text.replace(NAME_LABEL, ''));
  const text = bareText(row);
  if (SIZE.test(text) || /[[{]$/.test(text)) return '';
  return mazeName(text.replace(/^[\s#/;=*+|~_-]+/, '')).replace(/\s[\s#/=*+|~-]*$/, '');
}
