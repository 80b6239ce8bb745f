import type { Work } from '../core/work';
// What the solver's two searches have in common.
import type { Card } from './cards';

export { finish } from '../core/work';

export interface SearchLimits {
  /** The longest row to try. */
  readonly cards: number;
  /** The most states to hold, which bounds memory. */
  readonly states: number;
  /** The most work to do, in steps of one card on one belt, which bounds time. */
  readonly steps: number;
}

export const SEARCH_LIMITS: SearchLimits = { cards: 24, states: 500_000, steps: 80_000_000 };

export type SearchResult =
  /** Of the shortest rows, the first in the order of the puzzle's cards. */
  | { readonly outcome: 'solved'; readonly program: readonly Card[] }
  /** No row of any length passes. `field` is the wish that is to blame, where that is known. */
  | { readonly outcome: 'unsolvable'; readonly field?: string }
  /** A limit was reached. No program of up to `cardsTried` cards passes. */
  | { readonly outcome: 'gave-up'; readonly cardsTried: number };

/** Many rows of one length: each card leads to the ways of going on. An empty map is a row's end. */
export type Ways = Map<Card, Ways>;

export function addWay(ways: Ways, row: readonly Card[]): Ways {
  let here = ways;
  for (const card of row) {
    const next: Ways = here.get(card) ?? new Map();
    here.set(card, next);
    here = next;
  }
  return ways;
}

export interface Finder {
  shortest(): Work<SearchResult>;
  /** Every row as short as the one that `shortest` has found, or as many as the limits allow. */
  allLike(program: readonly Card[]): Work<Ways>;
}

const STEPS_BETWEEN_PAUSES = 20_000;

/** Counts a search's work. It reads no clock, so a puzzle gets the same answer on every machine. */
export class Meter {
  states = 0;
  steps = 0;
  private pauseAt = STEPS_BETWEEN_PAUSES;

  constructor(readonly limits: SearchLimits) {}

  get isSpent(): boolean {
    return this.states > this.limits.states || this.steps > this.limits.steps;
  }

  restart(): void {
    this.states = 0;
    this.steps = 0;
    this.pauseAt = STEPS_BETWEEN_PAUSES;
  }

  /** True once for each slice of work. */
  needsPause(): boolean {
    if (this.steps < this.pauseAt) return false;
    this.pauseAt = this.steps + STEPS_BETWEEN_PAUSES;
    return true;
  }
}
