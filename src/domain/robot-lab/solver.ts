import type { Card } from './cards';
import { Lab } from './lab';
import { type Puzzle, runTests } from './puzzle';
import { DEAD, TestGraph } from './test-graph';

export interface SearchLimits {
  /** The most cards to add. */
  readonly cards: number;
  /** The most states to hold, which bounds both time and memory. */
  readonly states: number;
}

export const SEARCH_LIMITS: SearchLimits = { cards: 24, states: 500_000 };

export type SearchResult =
  | { readonly outcome: 'solved'; readonly program: readonly Card[] }
  /** Every state that can be reached has been tried. */
  | { readonly outcome: 'unsolvable' }
  /** A limit was reached. No program of up to `cardsTried` cards passes. */
  | { readonly outcome: 'gave-up'; readonly cardsTried: number };

/** A search pauses often, so that its caller can draw a frame in between. */
export type Search<Result> = Generator<void, Result, void>;

interface Node {
  /** The state of each test, by its number in that test's graph. */
  readonly states: readonly number[];
  readonly card?: Card;
  readonly parent?: Node;
}

const NODES_BETWEEN_PAUSES = 16;
/** A test's own state holds a whole belt, and costs about this many of the search's nodes. */
const TEST_STATE_WEIGHT = 4;

/** Breadth first, so the program that it finds is the shortest that makes `beginning` pass every test. */
export function* search(puzzle: Puzzle, beginning: readonly Card[], limits: SearchLimits): Search<SearchResult> {
  const lab = new Lab();
  const runs = runTests(puzzle, beginning);
  if (runs.every((run) => run.passes)) return { outcome: 'solved', program: [] };
  const graphs = runs.map(({ test }) => new TestGraph(lab, puzzle.cards, test.want));
  const start = runs.map((run, test) => graphs[test]?.numberOf(run.steps.at(-1)?.after ?? run.start) ?? DEAD);
  const seen = new Set([start.join()]);
  let frontier: Node[] = start.includes(DEAD) ? [] : [{ states: start }];

  for (let length = 0; frontier.length > 0; length++) {
    if (length >= limits.cards) return { outcome: 'gave-up', cardsTried: length };
    const next: Node[] = [];
    for (const [index, parent] of frontier.entries()) {
      if (index % NODES_BETWEEN_PAUSES === 0) {
        if (graphs.reduce((sum, graph) => sum + graph.size * TEST_STATE_WEIGHT, seen.size) > limits.states)
          return { outcome: 'gave-up', cardsTried: length };
        yield;
      }
      const successors = graphs.map((graph, test) => graph.after(parent.states[test] ?? DEAD));
      for (const [choice, card] of puzzle.cards.entries()) {
        const states = successors.map((byCard) => byCard[choice] ?? DEAD);
        if (states.includes(DEAD) || seen.size === seen.add(states.join()).size) continue;
        const node = { states, card, parent };
        if (states.every((state, test) => graphs[test]?.passes(state)))
          return { outcome: 'solved', program: programOf(node) };
        next.push(node);
      }
    }
    frontier = next;
  }
  return { outcome: 'unsolvable' };
}

function programOf({ parent, card }: Node): Card[] {
  return parent && card ? [...programOf(parent), card] : [];
}

export function finish<Result>(running: Search<Result>): Result {
  for (;;) {
    const pause = running.next();
    if (pause.done) return pause.value;
  }
}

export function solve(puzzle: Puzzle): SearchResult {
  return finish(search(puzzle, [], SEARCH_LIMITS));
}
