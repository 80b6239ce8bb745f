import { decodeText } from '../core/text';
import { checkMaze } from './check-maze';
import { LEVEL_TXT_LEGEND } from './legend';
import { LIMITS } from './limits';
import { type Cell, type Maze, type Meaning, pointOf } from './maze';
import { type Cause, isError, type Place, type Problem } from './problem';
import { readSheet, type Sheet } from './text-sheet';

/** `maze` is there unless one of the problems is an error. */
export interface Reading {
  readonly maze?: Maze;
  readonly problems: readonly Problem[];
}

const MAX_UNKNOWN_SYMBOLS = 20;

export function readLevelFile(bytes: Uint8Array): Reading {
  if (bytes.length > LIMITS.bytes) return refuse({ code: 'file-too-large' });
  const text = decodeText(bytes);
  return text === undefined ? refuse({ code: 'not-text' }) : readLevel(text);
}

export function readLevel(text: string): Reading {
  const sheet = readSheet(text, LEVEL_TXT_LEGEND);
  const height = sheet.rows.length;
  if (height === 0) return refuse({ code: 'empty' });
  if (height > LIMITS.side) return refuse({ code: 'too-tall', count: height }, placeIn(sheet, 0, LIMITS.side));

  const rows = sheet.rows.map((row) => [...row]);
  const width = Math.max(...rows.map((row) => row.length));
  const tooWide = rows.findIndex((row) => row.length > LIMITS.side);
  if (tooWide >= 0) return refuse({ code: 'too-wide', count: width }, placeIn(sheet, LIMITS.side, tooWide));

  const placeOf = (cell: Cell): Place => {
    const { x, y } = pointOf({ width, height }, cell);
    return placeIn(sheet, x, y);
  };
  const symbols = rows.flatMap((row) => Array.from({ length: width }, (_, x) => row[x] ?? ' '));
  const cells = symbols.map((symbol) => LEVEL_TXT_LEGEND.get(symbol));
  if (!cells.every((meaning): meaning is Meaning => meaning !== undefined)) {
    return { problems: unknownSymbols(symbols, placeOf) };
  }

  const maze: Maze = { name: sheet.title, width, height, cells };
  const problems = checkMaze(maze, placeOf);
  return problems.some(isError) ? { problems } : { maze, problems };
}

function refuse(cause: Cause, place?: Place): Reading {
  return { problems: [{ severity: 'error', ...cause, ...place }] };
}

function placeIn({ origin }: Sheet, x: number, y: number): Place {
  return { line: origin.line + y, column: origin.column + x };
}

/** One error for each symbol, where it first stands. */
function unknownSymbols(symbols: readonly string[], placeOf: (cell: Cell) => Place): Problem[] {
  const unknown = [...new Set(symbols)].filter((symbol) => !LEVEL_TXT_LEGEND.has(symbol));
  return unknown.slice(0, MAX_UNKNOWN_SYMBOLS).map((symbol) => ({
    severity: 'error',
    code: 'unknown-symbol',
    symbol,
    count: symbols.filter((other) => other === symbol).length,
    ...placeOf(symbols.indexOf(symbol)),
  }));
}
