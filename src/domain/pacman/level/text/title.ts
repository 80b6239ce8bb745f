import { LEGENDS } from '../legend';
import { mazeName } from '../maze';
import { TRAILING_SEPARATORS } from './lines';
import { commonest, type Row, type Table } from './rows';

const MAX_TITLE_LINES = 12;
/** After this label a name is taken as it stands, even one that looks like a row of the maze. */
export const NAME_LABEL = /^\s*(name|title) ?: /i;
const SIZE = /^\d+([\s,;x×]{1,3}\d+){1,2}$/;

function symbolsOf(row: Row | undefined): string[] {
  return row?.tokens.map(({ symbol }) => symbol).filter((symbol) => symbol.trim() !== '') ?? [];
}

function bareText({ text }: Row): string {
  return text
    .replace(TRAILING_SEPARATORS, '')
    .replace(/^[\s,;]+/, '')
    .replace(/^"(.*)"$/, '$1');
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
  const width = commonest(rows.map(({ tokens }) => tokens.length).filter(Boolean)).value ?? 0;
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

  /** How many rows at one end are not part of the maze. `edge` lists them from the outside in. */
  function countProse(edge: readonly Row[]): number {
    const isRule = ({ text }: Row): boolean => /^\s*([-=_~#*/])\1{2,}$/.test(text);
    let count = 0;
    for (let lines = 0; lines < MAX_TITLE_LINES; lines++) {
      while (edge[count]?.tokens.length === 0) count++;
      const [row, inner] = edge.slice(count);
      // A title may be framed or underlined, with a blank line between it and the maze.
      const gap = edge.findIndex(({ tokens }, index) => index > count && tokens.length === 0);
      const block = gap > count && gap < count + MAX_TITLE_LINES ? edge.slice(count, gap) : [];
      if (block.some(isRule) && !block.every(isRule) && block.every((each) => isRule(each) || isProse(each)))
        count = gap;
      else if (row && inner && isProse(row, inner)) count += /^\s*={3,}$/.test(inner.text) ? 2 : 1;
      else break;
    }
    return count;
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
