import { BLANK, JOURNEY_SYMBOLS, LEGENDS, type Legend, type TextDialect } from '../legend';
import { type Grid, mazeName, pointOf } from '../maze';
import { Unreadable } from '../problem';
import { refuseIfHuge, type Sheet, strokesOf } from '../sheet';
import { doubtsAbout } from './doubts';
import { findHeaders, type Header, legendUnder } from './headers';
import { readLines } from './lines';
import { type Row, readRows, symbolsIn, type Table } from './rows';
import { findMaze, NAME_LABEL, plainRows, usualWidth } from './title';

interface Found {
  readonly dialect: TextDialect;
  readonly legend: Legend;
  readonly name: string;
  readonly rows: readonly Row[];
}

/** Says that the rows below it stand exactly as written, for a maze with bare floor at its edges. */
const EXACT_SIZE = /^size (\d{1,9})x(\d{1,9})\s*$/;

/** `own` holds the symbols that the user has given a meaning. */
export function readTextSheet(text: string, own?: Legend): Sheet {
  const exact = readExact(text);
  if (exact) return exact;
  const { lines, headers, name, hasRival } = readLines(text);
  const table = readRows(lines, headers.length > 0);
  const found = recognise(table, headers, own);
  if (found.rows.length === 0) throw new Unreadable({ code: 'empty' });
  // A spreadsheet writes even a row of floor with its separators, so an empty line in it is no row.
  const rows = withoutMargin(
    found.rows.filter(({ text }) => !table.isSeparated || text !== ''),
    table.isSeparated,
  );
  const size = { width: Math.max(...rows.map(({ tokens }) => tokens.length)), height: rows.length };
  const sheet = sheetOf({ ...found, name: name ? mazeName(name) : found.name, rows }, size);
  return {
    ...sheet,
    warnings: doubtsAbout(
      table,
      found.rows,
      (symbol) => found.legend.has(symbol) || Boolean(own?.has(symbol)),
      hasRival,
    ),
  };
}

function readExact(text: string): Sheet | undefined {
  const all = text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/, 1024)
    .map((line, index) => ({ number: index + 1, text: line }));
  const headers = findHeaders(all);
  const lines = all.filter((line) => !headers.some(({ number }) => number === line.number));
  // Under a header, the name needs no label and may have blank lines around it.
  const at =
    headers.length > 0
      ? lines.findIndex((line) => EXACT_SIZE.test(line.text))
      : Number(NAME_LABEL.test(lines[0]?.text ?? ''));
  const [title = '', ...more] = lines.slice(0, at).flatMap((line) => (line.text.trim() ? line.text : []));
  if (more.length > 0) return undefined;
  const [width = 0, height = 0] =
    EXACT_SIZE.exec(lines[at]?.text ?? '')
      ?.slice(1)
      .map(Number) ?? [];
  const body = lines.slice(at + 1).map((line) => ({ ...line, text: line.text.trimEnd() }));
  // A maze that has outgrown its size line is read like any other.
  if (width * height === 0 || body.some((line, y) => line.text.length > (y < height ? width : 0))) return undefined;
  const rows = body.map((line) => ({
    ...line,
    tokens: [...line.text].map((symbol, x) => ({ symbol, column: x + 1 })),
  }));
  const name = mazeName(title.replace(NAME_LABEL, ''));
  return sheetOf({ dialect: 'level.txt', legend: legendUnder(headers), name, rows }, { width, height });
}

/** The legend that explains the most of a table. One that explains too little is no legend: that would be guessing. */
function recognise(table: Table, headers: readonly Header[], own: Legend = new Map()): Found {
  const ours = legendUnder(headers);
  const headerLine = headers.at(-1)?.number;
  let best: (Found & { share: number }) | undefined;
  for (const dialect of ['level.txt', 'berkeley', 'hash'] as const) {
    const legend = dialect === 'level.txt' ? ours : LEGENDS[dialect];
    const found = findMaze(table, legend, headerLine);
    const tally = { all: 0, known: 0, walls: 0, doubtful: 0 };
    for (const { tokens } of found.rows) {
      for (const { symbol } of tokens) {
        if (symbol.trim() === '') continue;
        tally.all++;
        if (legend.has(symbol)) tally.known++;
        if (legend.get(symbol) === 'wall') tally.walls++;
        // Weak evidence: in other legends these characters are walls or cell numbers.
        else if (legend.has(symbol) && /[X\d-]/.test(symbol)) tally.doubtful++;
      }
    }
    const share = tally.known / tally.all;
    const fits = tally.doubtful <= tally.walls && share >= (tally.walls > 0 ? 0.5 : 0.75);
    if (fits && share > (best?.share ?? 0)) best = { ...found, dialect, legend, share };
    if (best?.share === 1) break;
  }
  if (best) return best;
  if (headerLine) return { ...findMaze(table, ours, headerLine), dialect: 'level.txt', legend: ours };
  const { value: width, count } = usualWidth(table.rows);
  const typical = plainRows(table.rows).filter(({ tokens }) => count < 2 || tokens.length === width);
  const symbols = new Set([...symbolsIn(typical), ...own.keys()]);
  return { ...findMaze(table, symbols), dialect: 'grid', legend: LEGENDS.grid };
}

/** Without indentation, empty columns on the left, and a spreadsheet's row numbers. */
function withoutMargin(rows: readonly Row[], isSeparated: boolean): Row[] {
  const starts = rows
    .map(({ tokens }) => tokens.findIndex(({ symbol }) => symbol.trim() !== ''))
    .filter((at) => at >= 0);
  const indent = Math.min(...starts);
  const numberOf = (row?: Row): number => Number(row?.tokens[indent]?.symbol);
  const isNumbered = isSeparated && rows.length > 3 && rows.every((row, y) => numberOf(row) === numberOf(rows[0]) + y);
  return rows.map((row) => ({ ...row, tokens: row.tokens.slice(indent + Number(isNumbered)) }));
}

function sheetOf({ dialect, legend, name, rows }: Found, size: Grid): Sheet {
  const { width, height } = size;
  refuseIfHuge(size, { line: rows[0]?.number, column: 1 });
  const symbols = Array.from(
    { length: width * height },
    (_, cell) => rows[Math.floor(cell / width)]?.tokens[cell % width]?.symbol ?? BLANK,
  );
  return {
    dialect,
    name,
    width,
    height,
    legend,
    journeyLegend: dialect === 'level.txt' ? JOURNEY_SYMBOLS : undefined,
    strokes: strokesOf(symbols),
    placeOf(cell) {
      const { x, y } = pointOf(size, cell);
      const row = rows[y];
      const column = row?.tokens[x]?.column ?? x + 1;
      // A list in a program may run over several lines.
      const [, ...below] = row?.text.slice(0, column).split('\n') ?? [];
      return { line: row && row.number + below.length, column: below.at(-1)?.length ?? column + (row?.offset ?? 0) };
    },
  };
}
