import type { Legend, TextDialect } from './legend';
import { LIMITS } from './limits';
import type { Cell, Grid } from './maze';
import { type Cause, type Place, type Problem, Unreadable } from './problem';

export type Dialect = TextDialect | 'tiled' | 'code';

export interface Spot {
  readonly cells: readonly Cell[];
  /** Where a figure or a pill stands, however large its object is drawn. */
  readonly centre?: Cell;
}

/** The cells that bear one symbol, or that one object covers. */
export interface Stroke extends Spot {
  readonly symbol: string;
  /** What to look up in a legend, in order: a Tiled object's class, its name, and then the rest. */
  readonly names?: readonly string[];
  /** An object's layer, which the user's legend may name too. */
  readonly layer?: string;
  /** Where it may stand instead, if the file leaves that open. */
  readonly otherwise?: Spot;
}

/** A file as a grid of symbols that have no meaning yet. */
export interface Sheet extends Grid {
  readonly dialect: Dialect;
  readonly name: string;
  /** What the file's symbols are known to mean. */
  readonly legend: Legend;
  /** What Journey's header or map property would add to that. */
  readonly journeyLegend?: Legend;
  /** From the bottom layer up. */
  readonly strokes: readonly Stroke[];
  readonly warnings?: readonly Problem[];
  placeOf(cell: Cell): Place;
}

/** One stroke for each symbol of a layer. */
export function strokesOf<Mark>(marks: ArrayLike<Mark | undefined>): Stroke[] {
  const groups = new Map<Mark, Cell[]>();
  for (let cell = 0; cell < marks.length; cell++) {
    const mark = marks[cell];
    if (mark === undefined) continue;
    if (!groups.has(mark)) groups.set(mark, []);
    groups.get(mark)?.push(cell);
  }
  return [...groups].map(([mark, cells]) => ({ symbol: String(mark), cells }));
}

export function sizeFault({ width, height }: Grid): Cause | undefined {
  if (height > LIMITS.side) return { code: 'too-tall', count: height };
  return width > LIMITS.side ? { code: 'too-wide', count: width } : undefined;
}

/** A maze somewhat over the limit is still read, so that its report has the counts. One far over it is not. */
export function refuseIfHuge(size: Grid, place?: Place): void {
  const fault = sizeFault(size);
  if (fault && size.width * size.height > 4 * LIMITS.side ** 2) throw new Unreadable(fault, place);
}
