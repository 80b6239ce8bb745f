import type { TileKind } from './maze';

export type Legend = ReadonlyMap<string, TileKind>;

/** The user's own symbol meanings. `symbols` override the file's legend, and `other` covers what neither explains. */
export interface OwnLegend {
  readonly symbols?: Legend;
  readonly other?: TileKind;
}

/** A space, an empty cell of a spreadsheet, or a row that ends early. */
export const BLANK = ' ';

function legendOf(symbols: Partial<Record<TileKind, string>>): Legend {
  const entries = Object.entries({ ...symbols, floor: BLANK }) as [TileKind, string][];
  return new Map(entries.flatMap(([meaning, each]) => [...each].map((symbol) => [symbol, meaning])));
}

/** The legends that are recognised from a file's content. Each meaning's first symbol is its usual one. */
// biome-ignore format: a table
export const LEGENDS = {
  'level.txt': legendOf({ wall: 'Xx-|+', dot: '.', pill: 'p', player: '*', 'smart-ghost': 'G', 'dumb-ghost': 'g', door: '=' }),
  berkeley: legendOf({ wall: '%', dot: '.', pill: 'o', player: 'P', 'smart-ghost': 'G1234' }),
  hash: legendOf({ wall: '#', dot: '.', pill: 'oX', player: 'P', 'smart-ghost': 'G', door: '-' }),
  grid: legendOf({}),
} as const;

/** What the header `Rules: journey` adds to level.txt. */
// biome-ignore format: a table
export const JOURNEY_SYMBOLS = legendOf({
  sleeper: 'z', moon: '@', boss: 'K',
  'key-1': 'a', 'key-2': 'b', 'key-3': 'c', 'gate-1': 'A', 'gate-2': 'B', 'gate-3': 'C',
  'lane-right': '>', 'lane-down': 'v', 'lane-left': '<', 'lane-up': '^', 'warp-1': '1', 'warp-2': '2', 'warp-3': '3',
});

export type TextDialect = keyof typeof LEGENDS;

/** Spreadsheets write `-3` as `−3` or `-3.0`. */
export function plainSymbol(symbol: string): string {
  const number = symbol.normalize('NFKC').replace(/^[−–]/, '-').replace(',', '.');
  if (/^-?\d+$/.test(number)) return number;
  return /^-?\d+(\.\d+|(\.\d+)?e[+-]?\d+)$/i.test(number) ? String(Number(number)) : symbol;
}
