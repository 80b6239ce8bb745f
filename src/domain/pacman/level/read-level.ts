import { holdsCode } from '../../core/share-code';
import { decodeText, unwrapPasted } from '../../core/text';
import { checkMaze } from './check-maze';
import { foreignFile, otherGameFile } from './foreign-files';
import { KEYS, WARPS } from './journey-tiles';
import type { Legend, OwnLegend } from './legend';
import { checkDraft, type LevelReport, type Strays } from './level-report';
import { LIMITS } from './limits';
import type { Cell, Maze, TileKind } from './maze';
import { readMazeCode } from './maze-code';
import { type Cause, type Place, type Problem, Unreadable } from './problem';
import { type Dialect, type Sheet, type Spot, type Stroke, sizeFault } from './sheet';
import { findLiteral } from './text/literals';
import { readTextSheet } from './text/text-sheet';
import { isData, isMapFile } from './tiled/map-file';
import { readTiledSheet } from './tiled/tiled-sheet';

export interface SymbolUse {
  readonly symbol: string;
  readonly cells: Cell[];
  readonly meaning?: TileKind;
  readonly place: Place;
}

export interface Reading extends LevelReport {
  readonly dialect?: Dialect;
  readonly symbols?: readonly SymbolUse[];
}

const MAX_UNKNOWN_SYMBOLS = 40;
const MAX_WARNINGS = 10;
const SINGLE: readonly TileKind[] = [
  'player',
  'player-2',
  'smart-ghost',
  'dumb-ghost',
  'pill',
  'boss',
  'moon',
  ...KEYS,
  ...WARPS,
];

export function readLevelFile(bytes: Uint8Array, own?: OwnLegend): Reading {
  const foreign = foreignFile(bytes);
  if (foreign) return refuse(foreign);
  if (bytes.length > LIMITS.bytes) return refuse({ code: 'file-too-large' });
  const text = decodeText(bytes);
  return text === undefined ? refuse({ code: 'not-text' }) : readLevel(text, own);
}

/** The one importer. It tells a share code, a Tiled map and a grid of text apart by their content. */
export function readLevel(text: string, own: OwnLegend = {}): Reading {
  if (text.length > LIMITS.bytes) return refuse({ code: 'file-too-large' });
  const grid = readGrid(text, own);
  // A file may well have a title that looks like a code.
  if (grid.maze || (grid.dialect ?? 'grid') !== 'grid') return grid;
  if (!holdsCode('maze', text)) {
    const other = otherGameFile(text);
    return other ? refuse(other) : grid;
  }
  const code = readMazeCode(text);
  return 'fault' in code ? refuse({ code: code.fault }) : { ...checkDraft(code.value), dialect: 'code' };
}

function readGrid(text: string, own: OwnLegend): Reading {
  const bare = unwrapPasted(text);
  try {
    const isMap = isMapFile(bare) || (isData(bare) && !findLiteral(bare));
    // The original text is parsed where possible, so that errors give the line numbers of the user's file.
    return interpret(
      isMap ? readTiledSheet(bare === text.trim() ? text : bare) : readTextSheet(text, own.symbols),
      own,
    );
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.fault, error.place);
    throw error;
  }
}

export function straysOf({ symbols = [] }: Reading): Strays {
  return new Map(symbols.flatMap(({ symbol, meaning, cells }) => (meaning ? [] : cells.map((cell) => [cell, symbol]))));
}

function refuse(cause: Cause, place?: Place): Reading {
  return { problems: [{ severity: 'error', ...cause, ...place }] };
}

/** Gives each symbol its meaning. A later stroke covers an earlier one, but floor covers nothing. */
function interpret(sheet: Sheet, own: OwnLegend): Reading {
  const { name, width, height, dialect, legend, placeOf } = sheet;
  const lookUp = (source: Legend | undefined, word = ''): TileKind | undefined =>
    source?.get(word) ?? (dialect === 'tiled' ? source?.get(word.toLowerCase()) : undefined);
  const meaningOf = ({ symbol, names = [symbol], layer }: Stroke): TileKind | undefined =>
    [own.symbols, legend].flatMap((source) => names.map((each) => lookUp(source, each))).find(Boolean) ??
    lookUp(own.symbols, layer) ??
    own.other;
  const cells = Array<TileKind>(width * height).fill('floor');
  const uses = new Map<string, SymbolUse>();
  const warnings = [...(sheet.warnings ?? [])];
  for (const stroke of sheet.strokes) {
    const { symbol, names = [], otherwise } = stroke;
    const meaning = meaningOf(stroke);
    const isWalledIn = ({ centre = 0 }: Spot): boolean => cells[centre] === 'wall';
    const { centre, cells: all } = otherwise && isWalledIn(stroke) && !isWalledIn(otherwise) ? otherwise : stroke;
    const [byClass, byName] = names.map((each) => lookUp(own.symbols, each) ?? lookUp(legend, each));
    if (byClass && byName && byClass !== byName)
      warnings.push({ severity: 'warning', code: 'two-meanings', detail: names[1] ?? '', ...placeOf(centre ?? 0) });
    const covered = meaning && centre !== undefined && SINGLE.includes(meaning) ? [centre] : all;
    if (meaning && meaning !== 'floor') for (const cell of covered) cells[cell] = meaning;
    const key = `${meaning} ${symbol}`;
    const use = uses.get(key) ?? { symbol, meaning, cells: [], place: placeOf(covered[0] ?? 0) };
    uses.set(key, use);
    for (const cell of covered) use.cells.push(cell);
  }

  const draft: Maze = { name, width, height, cells };
  const symbols = [...uses.values()];
  const unknown = symbols
    .filter(({ meaning }) => !meaning)
    .slice(0, MAX_UNKNOWN_SYMBOLS)
    .map(
      ({ symbol, cells, place }): Problem => ({
        severity: 'error',
        code: 'unknown-symbol',
        symbol,
        count: cells.length,
        cells,
        ...(sheet.journeyLegend?.has(symbol) && { lacksHeader: true }),
        ...place,
      }),
    );
  const tooLarge = sizeFault(sheet);
  const problems: Problem[] = tooLarge
    ? [{ severity: 'error', ...tooLarge, ...placeOf(firstBeyondLimit(sheet)) }]
    : unknown.length > 0
      ? unknown
      : checkMaze(draft, placeOf);
  // Two parts that a tunnel or a warp joins are one maze after all.
  const doubts = warnings.filter(({ code }) => code !== 'cut-in-two' || problems.length > 0);
  return { ...checkDraft(draft, [...problems, ...doubts.slice(0, MAX_WARNINGS)]), dialect, symbols };
}

function firstBeyondLimit({ width, height, strokes }: Sheet): number {
  if (height > LIMITS.side) return LIMITS.side * width;
  const beyond = strokes.flatMap(({ symbol, cells }) =>
    symbol.trim() ? (cells.find((cell) => cell % width >= LIMITS.side) ?? []) : [],
  );
  return beyond.length > 0 ? beyond.reduce((a, b) => Math.min(a, b)) : LIMITS.side;
}
