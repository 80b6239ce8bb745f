import type { Work } from '../core/work';
import { isAgain, steers } from './cards';
import { LoopSearch } from './loop-search';
import { fieldOutOfReach } from './out-of-reach';
import { type Puzzle, solves } from './puzzle';
import { type Finder, finish, Meter, SEARCH_LIMITS, type SearchLimits, type SearchResult, type Ways } from './search';
import { StraightSearch } from './straight-search';

export { finish, SEARCH_LIMITS, type SearchResult } from './search';

/** For each test, in the quick look at whether it can be passed at all. */
const QUICK_CHECK_LIMITS: SearchLimits = { cards: 100, states: 10_000, steps: 1_000_000 };

/** A search among loops never runs out of rows to try, so it is cut short sooner. */
const LOOP_LIMITS: SearchLimits = { ...SEARCH_LIMITS, steps: 45_000_000 };

/** The first release had neither If nor Again, and no limit on steps. Every puzzle that it solved must stay solved. */
const PLAIN_LIMITS: SearchLimits = { ...SEARCH_LIMITS, steps: Infinity };

function limitsFor({ cards }: Puzzle): SearchLimits {
  return cards.some(isAgain) ? LOOP_LIMITS : cards.some(steers) ? SEARCH_LIMITS : PLAIN_LIMITS;
}

function finderFor(puzzle: Puzzle, meter: Meter): Finder {
  return puzzle.cards.some(isAgain) ? new LoopSearch(puzzle, meter) : new StraightSearch(puzzle, meter);
}

/** If and Again only choose among the other cards, so a test that no order of those can pass is out of reach. */
function* hopelessTest({ cards, fixed, tests }: Puzzle): Work<string | undefined> {
  const working = [...new Set([...cards, ...fixed])].filter((card) => !steers(card));
  // With sums, the belts that a test can reach never run out.
  if (working.includes('increment') || working.includes('decrement')) return undefined;
  for (const [index, test] of tests.entries()) {
    const { outcome } = yield* search({ cards: working, fixed: [], tests: [test] }, QUICK_CHECK_LIMITS);
    if (outcome === 'unsolvable') return `tests[${index}].want`;
  }
  return undefined;
}

/** Finds a shortest row that passes every test, and so proves the par. */
export function* search(puzzle: Puzzle, limits = limitsFor(puzzle)): Work<SearchResult> {
  if (solves(puzzle, [])) return { outcome: 'solved', program: [] };
  const field = fieldOutOfReach(puzzle) ?? (puzzle.cards.some(isAgain) ? yield* hopelessTest(puzzle) : undefined);
  if (field) return { outcome: 'unsolvable', field };
  return yield* finderFor(puzzle, new Meter(limits)).shortest();
}

/** Every shortest row. Undefined if none was found. */
export function* searchAll(puzzle: Puzzle): Work<Ways | undefined> {
  if (solves(puzzle, [])) return new Map();
  const meter = new Meter(limitsFor(puzzle));
  const finder = finderFor(puzzle, meter);
  const result = yield* finder.shortest();
  if (result.outcome !== 'solved') return undefined;
  // The others get a budget of their own.
  meter.restart();
  return yield* finder.allLike(result.program);
}

export function solve(puzzle: Puzzle): SearchResult {
  return finish(search(puzzle));
}
