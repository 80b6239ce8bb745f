// A grid inside a program or a JSON file. No language is parsed: a grid is a run of lists or of strings that all have
// the same text between them, or one list that is cut into rows.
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

interface Candidate {
  readonly rows: readonly Span[];
  readonly cells: number;
  /** The shorter one. */
  readonly side: number;
}

const STRING = /\x22{3}[\s\S]*?\x22{3}|'{3}[\s\S]*?'{3}|(?<!`)`[^`]+`(?!`)|@"[^"]*"|R"\([^"]*"|"[^"\n]*"|'[^'\n]*'/
  .source;
const COMMENT = /\/\/.*|# .*|(?<=[\]}],? {1,9})(#|--).*|\/\*[\s\S]*?(?:\*\/|$)/.source;
const QUOTES = /^("{3}|'{3}|@"|R"\(|.)|("{3}|'{3}|\n\s{0,99}\)"|.)$/g;
// These four are for a text in which every string has become `"___"`.
const INNERMOST_LIST = /(?<=[[{(])[^[\]{}():]{5,}(?=[\]})])/g;
const STRING_VALUE = /"_*"(?!\s*:)/g;
const LINE_OF_LIST = /\S.*/g;
/** What stands before the first row in a program, and not in a spreadsheet or a drawing. */
const OPENING = /([[{(=:]|:\s+-)(?:[\s\w!]|\[\d*\])*$/;
const STATED_WIDTH = /\b(?:width|cols|columns)["']? ?[:=] ?([1-9]\d{0,2})\b/i;
const LEAST_SIDE = 3;
/** More than any maze has. */
const ROWS_LOOKED_AT = 300;

/** The grid with the longest shorter side, since lists of colours or points are narrow. `text` has `\n` between lines. */
export function findLiteral(text: string): Literal | undefined {
  const [best, ...others] = candidatesIn(text).sort((a, b) => b.side - a.side || b.cells - a.cells);
  if (!best) return undefined;
  const isCutOtherwise = ({ cells, rows }: Candidate): boolean =>
    cells === best.cells && rows.length !== best.rows.length;
  const next = others.find((other) => !overlap(best, other) || isCutOtherwise(other));
  const before = text.slice(0, best.rows[0]?.start).slice(-200);
  const [, name] =
    /\b(?:name|title)["']? ?[:=] ?["']([^"'\n]+)/i.exec(next ? before : text) ??
    /^(?:\/\/|#) (.*)(?:\n.*){0,4}$/.exec(before) ??
    [];
  const unescaped = name?.replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return { rows: asLines(best.rows, text), name: unescaped, hasRival: (next?.side ?? 0) * 2 > best.side };
}

function candidatesIn(text: string): Candidate[] {
  // Both keep the text's length: `code` has no comments, and `shape` also hides what the strings say.
  const tokens = new RegExp(`(${STRING})|${COMMENT}`, 'g');
  const code = text.replace(tokens, (token, string) => string ?? blank(token));
  const shape = text.replace(tokens, (token, string) => (string ? `"${'_'.repeat(token.length - 2)}"` : blank(token)));
  const inCode = ({ start, text }: Span): Span => ({ start, text: code.slice(start, start + text.length) });
  const lastCloser = Math.max(...[...']})'].map((closer) => shape.lastIndexOf(closer)));
  /** A list that is never closed has been cut off. `edge` is the width of a row's own brackets. */
  const isWhole = (run: readonly Span[], edge: number): boolean => {
    const [from, last] = [(run[0]?.start ?? 0) - edge, run.at(-1)];
    const opener = OPENING.exec(shape.slice(Math.max(0, from - 200), from))?.[1];
    return (
      opener !== undefined &&
      (/[=:]/.test(opener) || lastCloser >= (last?.start ?? 0) + (last?.text.length ?? 0) + edge)
    );
  };

  const [lists = [], strings = []] = [INNERMOST_LIST, STRING_VALUE].map((each) =>
    spansOf(each, { start: 0, text: shape }),
  );
  const width = STATED_WIDTH.exec(code)?.[1];
  const cuts = width ? [LINE_OF_LIST, new RegExp(`(?:[^\\s,]+[\\s,]*){1,${width}}`, 'g')] : [LINE_OF_LIST];
  return [
    ...runsOf(lists, shape)
      .filter((run) => run.length >= LEAST_SIDE && isWhole(run, 1))
      .flatMap((run) => candidate(run.map(inCode), cellsOf, 0.5)),
    ...[...runsOf(strings, shape), ...strings.filter((each) => /\n|\\n/.test(inCode(each).text)).map((each) => [each])]
      .filter((run) => isWhole(run, 0))
      .flatMap((run) => candidate(run.map(inCode).flatMap(linesOfString), symbolsOf, 0.5)),
    // A formatter may have wrapped a list anywhere, so these rows must all be equally long.
    ...lists.flatMap((list) => cuts.flatMap((cut) => candidate(spansOf(cut, list).map(inCode), cellsOf, 1))),
  ];
}

function blank(text: string): string {
  return text.replace(/./g, ' ');
}

function spansOf(pattern: RegExp, { start, text }: Span): Span[] {
  return [...text.matchAll(pattern)].map((match) => ({ start: start + match.index, text: match[0] }));
}

/** Spaces and numbers may differ between the rows, as in `rows[9] =`. */
function runsOf(rows: readonly Span[], text: string): Span[][] {
  const runs: Span[][] = [];
  let usual: string | undefined;
  for (const [index, row] of rows.entries()) {
    const last = rows[index - 1];
    if (!last) continue;
    const between = text.slice(last.start + last.text.length, row.start).replace(/[\s\d_]+/g, '');
    if (between === usual) runs.at(-1)?.push(row);
    else runs.push([last, row]);
    usual = between;
  }
  return runs;
}

function symbolsOf(row: string): string[] {
  return isWords(row) ? [] : [...row];
}

function cellsOf(text: string): string[] {
  const row = text.trim().replace(/,$/, '');
  if (/^(["'])[^"']*\1$/.test(row)) return symbolsOf(row.slice(1, -1));
  return row.split(row.includes(',') ? ',' : /\s+/).map((cell) => cell.trim());
}

/** Rows are a grid if this share of them is equally long, and their symbols repeat, as a maze's do. */
function candidate(rows: readonly Span[], split: (row: string) => string[], share: number): Candidate | [] {
  if (rows.length < LEAST_SIDE) return [];
  const table = rows.slice(0, ROWS_LOOKED_AT).map(({ text }) => split(text));
  const { value: width = 0, count } = commonest(table.map(({ length }) => length));
  const cells = table.flat();
  const isGrid = width >= LEAST_SIDE && count >= table.length * share && new Set(cells).size * 2 <= cells.length;
  return isGrid ? { rows, cells: cells.length, side: Math.min(width, rows.length) } : [];
}

function overlap(one: Candidate, other: Candidate): boolean {
  const startsByEndOf = (a: Candidate, b: Candidate): boolean => (a.rows[0]?.start ?? 0) <= (b.rows.at(-1)?.start ?? 0);
  return startsByEndOf(one, other) && startsByEndOf(other, one);
}

/** Without its quotes, and cut at real and escaped line breaks. */
function linesOfString({ start, text }: Span): Span[] {
  const lines = text.replace(QUOTES, (quote) => '\n'.repeat(quote.length)).replace(/\\[rn\n]/g, '\n\n');
  return spansOf(/.+/g, { start, text: lines }).filter((line) => line.text.trim());
}

function asLines(rows: readonly Span[], text: string): Line[] {
  let [number, lineStart, read] = [1, 0, 0];
  return rows.map(({ start, text: row }) => {
    for (; read < start; read++) if (text[read] === '\n') [number, lineStart] = [number + 1, read + 1];
    return { number, text: row.trimEnd(), offset: start - lineStart };
  });
}
