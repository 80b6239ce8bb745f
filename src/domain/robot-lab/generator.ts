// A seed keeps its puzzle for good. What is drawn and kept here depends only on the solver's answers, and never on
// how much work it took to find them, so the solver is free to get faster.

import type { Difficulty } from '../core/difficulty';
import { FIRST_DAILY_SEED, Random } from '../core/random';
import type { Work } from '../core/work';
import { type Card, isAgain } from './cards';
import { deliveriesOf, type Start } from './deliveries';
import { drawCards, drawOne, drawRow, drawStart, inUsualOrder, withRobotsSwapped } from './endless-draws';
import { STYLES, type Style } from './endless-styles';
import { type Puzzle, type PuzzleTest, robotsOf, solves } from './puzzle';
import type { PuzzleSetup } from './puzzle-round';
import { search } from './solver';
import { isWasted } from './wasted-cards';

export interface EndlessSetup extends PuzzleSetup {
  readonly seed: number;
}

const ENDLESS_PARS: Readonly<Record<Difficulty, readonly [number, number]>> = {
  easy: [3, 4],
  normal: [5, 6],
  hard: [7, 8],
};

const DELIVERIES = 4;
const FRESH_BELTS = 32;
/** Past either of these a seed gets the spare puzzle, so no seed can keep a server busy. */
const MOST_DRAWS = 2000;
const MOST_ROWS = 6_000_000;
const SPARE_SEED = 1;
/** A style is kept for this many draws, or those that succeed most easily would crowd out the others. */
const DRAWS_PER_STYLE = 40;

function endlessId(seed: number, difficulty: Difficulty): string {
  return `endless-${difficulty}-${seed}`;
}

/** What can be told without generating anything. */
export function couldBeGenerated({ id, seed, par, fixed, tests }: EndlessSetup, difficulty: Difficulty): boolean {
  const [least, most] = ENDLESS_PARS[difficulty];
  return (
    id === endlessId(seed, difficulty) &&
    par >= least &&
    par <= most &&
    fixed.length === 0 &&
    tests.length === DELIVERIES
  );
}

interface Draft {
  readonly puzzle: Puzzle;
  /** What the drawn row makes of other belts of the same kind. */
  readonly freshTests: readonly PuzzleTest[];
}

/** An easy daily puzzle is many a player's first, so it has no 42 and no alarm. */
function stylesFor(seed: number, difficulty: Difficulty): Style[] {
  const isForNewcomers = difficulty === 'easy' && seed >= FIRST_DAILY_SEED;
  return STYLES.filter(
    ({ at, belts }) =>
      at.includes(difficulty) && (!isForNewcomers || belts.every((kind) => kind === 'plain' || kind === 'asleep')),
  );
}

/** Draws a row, runs it on drawn belts, and lets the solver find the true par. */
export function* generatePuzzle(seed: number, difficulty: Difficulty, mostDraws = MOST_DRAWS): Work<EndlessSetup> {
  const random = new Random(seed, `endless/${difficulty}`);
  const [least, most] = ENDLESS_PARS[difficulty];
  const styles = random.shuffled(stylesFor(seed, difficulty));
  const named = { id: endlessId(seed, difficulty), seed };
  let rowsSearched = 0;
  for (let draw = 0; draw < mostDraws && rowsSearched < MOST_ROWS; draw++) {
    yield;
    const style = styles[Math.floor(draw / DRAWS_PER_STYLE) % styles.length];
    // Short rows succeed more often, and there are fewer of them.
    const length = random.fraction() < (least === 3 ? 0.1 : 0.25) ? least : most;
    const draft = style && drawDraft(random, style, length);
    if (!draft) continue;
    const { puzzle, freshTests } = draft;
    const result = yield* search(puzzle, { cards: length, states: Infinity, steps: Infinity });
    if (result.outcome !== 'solved') continue;
    const { program } = result;
    rowsSearched += puzzle.cards.length ** program.length;
    if (program.length < least || !program.some((card) => card.startsWith(style.needs))) continue;
    // The deliveries must show the rule: a row that fits only them would be a fluke.
    if (solves({ ...puzzle, tests: freshTests }, program)) return { ...puzzle, ...named, par: program.length };
  }
  return { ...(yield* generatePuzzle(SPARE_SEED, difficulty)), ...named };
}

function drawDraft(random: Random, style: Style, length: number): Draft | undefined {
  const drawn = drawRow(random, style, length);
  if (!drawn || isPadded(drawn)) return undefined;
  const offered = drawCards(random, style, drawn);
  if (!offered) return undefined;
  const cast = random.fraction() < 0.5 ? withRobotsSwapped : (card: Card): Card => card;
  const [row, cards] = [drawn.map(cast), inUsualOrder(offered.map(cast))];
  const belts = drawOne(random, style.belts);
  const robots = robotsOf({ cards, fixed: [], tests: [] });
  const testsOn = (count: number): PuzzleTest[] | undefined => {
    const starts: Start[] = Array.from({ length: count }, (_, index) => drawStart(random, belts, index, robots));
    const made = deliveriesOf(starts, row);
    return 'tests' in made ? made.tests : undefined;
  };
  const tests = testsOn(DELIVERIES);
  if (!tests || !isWorthLookingAt(tests, row)) return undefined;
  const puzzle = { cards, fixed: [], tests };
  if (row.some((_, place) => solves(puzzle, row.toSpliced(place, 1)))) return undefined;
  const freshTests = testsOn(FRESH_BELTS);
  return freshTests && { puzzle, freshTests };
}

/** Cards that undo each other, or that only make the row longer. */
function isPadded(row: readonly Card[]): boolean {
  return row.some((card, place) => {
    const next = row[place + 1];
    const isSum = card === 'increment' || card === 'decrement';
    return next !== undefined && (isWasted(card, next) || (card === next && (isSum || card === row[place + 2])));
  });
}

/** The picture is the whole goal, so the first must show a change, and each enough crates for a rule and few lines. */
function isWorthLookingAt(tests: readonly PuzzleTest[], row: readonly Card[]): boolean {
  const fewest = row.some(isAgain) ? 1 : 2;
  const [first] = tests;
  if (!first?.want.said && first?.belt.join() === first?.want.belt?.join()) return false;
  return tests.every(
    ({ belt: start, want: { belt = [], said = [] } }) =>
      belt.length >= fewest &&
      said.length <= 2 &&
      !said.includes('') &&
      new Set(said).size === said.length &&
      // Crates that have both moved and changed by several steps can no longer be recognised.
      belt.every((value) => start.some((origin) => Math.abs(Math.abs(value) - origin) <= 2)),
  );
}
