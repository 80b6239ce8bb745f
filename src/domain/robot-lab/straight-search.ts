import type { Work } from '../core/work';
import type { Card } from './cards';
import { Lab } from './lab';
import { type Puzzle, runTests } from './puzzle';
import { addWay, type Finder, type Meter, type SearchResult, type Ways } from './search';
import { DEAD, TestGraph } from './test-graph';
import { STEP_LIMIT } from './trace';
import { TupleTable } from './tuple-table';

/** Finding a state in the table takes about as long as this many steps. */
const LOOKUP_WEIGHT = 4;

/**
 * For puzzles that offer no Again. What a row can still become then depends only on the states that it leaves the tests
 * in, so the search is breadth first over those, and meets each only once.
 */
export class StraightSearch implements Finder {
  private readonly cards: readonly Card[];
  private readonly graphs: readonly TestGraph[];
  /** A node is the state of each test, by its number in that test's graph. */
  private readonly nodes: TupleTable;
  /** For each node: its parent's number times the number of cards, plus the card that led to it. */
  private readonly origins = [0];
  /** The first node that takes each number of cards. */
  private readonly levels = [0];
  private readonly reached: Int32Array;
  /** A bolted loop may have used up most of the step limit. */
  private readonly stepsLeft: number;

  constructor(
    puzzle: Puzzle,
    private readonly meter: Meter,
  ) {
    const [lab, runs] = [new Lab(), runTests(puzzle, [])];
    this.cards = puzzle.cards;
    this.graphs = runs.map(({ test }) => new TestGraph(lab, puzzle.cards, test.want, meter));
    this.nodes = new TupleTable(runs.length);
    this.reached = Int32Array.from(runs, (run, test) =>
      run.isEndless ? DEAD : (this.graphs[test]?.numberOf(run.end) ?? DEAD),
    );
    this.stepsLeft = STEP_LIMIT - Math.max(...runs.map(({ steps }) => steps.length));
    if (!this.reached.includes(DEAD)) this.nodes.add(this.reached);
  }

  *shortest(): Work<SearchResult> {
    const { nodes, meter, levels, cards } = this;
    for (let start = 0, length = 0; start < nodes.size && length < this.stepsLeft; length++) {
      const end = nodes.size;
      levels.push(end);
      // The last level is most of the work, and looking for a finish first saves making it.
      for (let node = start; node < end; node++) {
        if (meter.isSpent) return { outcome: 'gave-up', cardsTried: length };
        if (meter.needsPause()) yield;
        const last = cards.find((_, choice) => this.finishes(node, choice));
        if (last) return { outcome: 'solved', program: [...this.rowTo(node), last] };
      }
      if (length + 1 >= meter.limits.cards) return { outcome: 'gave-up', cardsTried: length + 1 };
      for (; start < end; start++) {
        if (meter.isSpent) return { outcome: 'gave-up', cardsTried: length + 1 };
        if (meter.needsPause()) yield;
        this.expand(start);
      }
    }
    return { outcome: 'unsolvable' };
  }

  /** Backwards, level by level. A shortest row can only pass a node at the first level that reaches it. */
  *allLike(program: readonly Card[]): Work<Ways> {
    const end: Ways = new Map();
    let later = new Map<number, Ways>();
    for (let length = program.length - 1; length >= 0; length--) {
      const level = new Map<number, Ways>();
      for (let node = this.levels[length] ?? 0; node < (this.levels[length + 1] ?? 0); node++) {
        if (this.meter.isSpent) return addWay(new Map(), program);
        if (this.meter.needsPause()) yield;
        for (const [choice, card] of this.cards.entries()) {
          const ways =
            length === program.length - 1
              ? this.finishes(node, choice) && end
              : this.follow(node, choice) && later.get(this.nodes.numberOf(this.reached));
          if (ways) level.set(node, (level.get(node) ?? new Map()).set(card, ways));
        }
      }
      later = level;
    }
    return later.get(0) ?? end;
  }

  private expand(node: number): void {
    for (let choice = 0; choice < this.cards.length; choice++) {
      if (!this.follow(node, choice) || !this.nodes.add(this.reached)) continue;
      this.origins.push(node * this.cards.length + choice);
      this.meter.states++;
    }
  }

  /** Leaves in `reached` where a card leads, unless that is a dead end. */
  private follow(node: number, choice: number): boolean {
    const { graphs, nodes, reached } = this;
    this.meter.steps += graphs.length + LOOKUP_WEIGHT;
    for (let test = 0; test < graphs.length; test++) {
      const move = graphs[test]?.move(nodes.at(node, test), choice) ?? DEAD;
      if (move === DEAD) return false;
      reached[test] = move >> 1;
    }
    return true;
  }

  private finishes(node: number, choice: number): boolean {
    this.meter.steps += LOOKUP_WEIGHT;
    return this.graphs.every((graph, test) => graph.passes(graph.move(this.nodes.at(node, test), choice) >> 1));
  }

  private rowTo(node: number): Card[] {
    const origin = this.origins[node] ?? 0;
    const card = this.cards[origin % this.cards.length];
    return node > 0 && card ? [...this.rowTo(Math.floor(origin / this.cards.length)), card] : [];
  }
}
