import type { Work } from '../core/work';
import { type Card, isAgain, orderOf } from './cards';
import { Lab, startingState } from './lab';
import type { Puzzle } from './puzzle';
import { addWay, type Finder, type Meter, type SearchResult, type Ways } from './search';
import { DEAD, TestGraph } from './test-graph';
import { STEP_LIMIT } from './trace';
import { isWasted } from './wasted-cards';

const NONE = -1;
/** Laying a card takes about as long as this many steps. */
const LAY_WEIGHT = 2;

/** Follows one test along a row that keeps changing at its end. */
class TestRunner {
  /** The state, and the steps taken, on first reaching each place. Both are right up to `known`. */
  private readonly states: Int32Array;
  private readonly steps: Int32Array;
  known = 0;

  constructor(
    private readonly graph: TestGraph,
    start: number,
    private readonly row: Int32Array,
    private readonly loopStarts: Int32Array,
    private readonly meter: Meter,
  ) {
    this.states = new Int32Array(row.length + 1).fill(start);
    this.steps = new Int32Array(row.length + 1);
  }

  /** Whether it gets past the first `length` cards, and can still pass. */
  reaches(length: number): boolean {
    while (this.known < length) if (!this.advance()) return false;
    return true;
  }

  passesAt(length: number): boolean {
    return this.reaches(length) && this.graph.passes(this.states[length] ?? DEAD);
  }

  private advance(): boolean {
    const { graph, row, known } = this;
    const before = this.steps[known] ?? 0;
    let state = this.states[known] ?? DEAD;
    let steps = before;
    let place = known;
    // Brent's way of noticing a circle: compare each lap with the last whose number was a power of two.
    let laps = 0;
    let earlier = DEAD;
    while (place <= known) {
      const move = steps++ < STEP_LIMIT ? graph.move(state, row[place] ?? 0) : DEAD;
      if (move === DEAD) break;
      state = move >> 1;
      if ((move & 1) === 0) place++;
      else {
        if (state === earlier) break;
        if ((laps & ++laps) === 0) earlier = state;
        place = this.loopStarts[place] ?? 0;
      }
    }
    this.meter.steps += steps - before;
    if (place <= known) return false;
    this.states[place] = state;
    this.steps[place] = steps;
    this.known = place;
    return true;
  }
}

/**
 * For puzzles that offer an Again. Two rows that leave the same crates may then differ when they are repeated, so this
 * tries every row, shortest first. It leaves out only those that have failed already, or that hold a wasted card.
 */
export class LoopSearch implements Finder {
  /** The offered ones, and then those that are only bolted. A row holds places in this list. */
  private readonly cards: readonly Card[];
  private readonly offered: number;
  private readonly bolted: number;
  private readonly mark: number;
  private readonly isIf: readonly boolean[];
  private readonly isAgain: readonly boolean[];
  private readonly wasted: readonly (readonly boolean[])[];
  private readonly runners: readonly TestRunner[];
  private readonly row: Int32Array;
  private readonly loopStarts: Int32Array;
  /** For each place: whether the player's last Mark, up to there, still lacks its Again. */
  private readonly isOpen: Uint8Array;
  private place = 0;

  constructor(
    { cards, fixed, tests }: Puzzle,
    private readonly meter: Meter,
  ) {
    this.cards = [...new Set([...cards, ...fixed])];
    this.offered = new Set(cards).size;
    this.bolted = fixed.length;
    this.mark = this.cards.indexOf('mark');
    this.isIf = this.cards.map((card) => orderOf(card).action === 'if');
    this.isAgain = this.cards.map(isAgain);
    this.wasted = this.cards.map((first) => this.cards.map((second) => isWasted(first, second)));
    this.row = new Int32Array(fixed.length + meter.limits.cards);
    this.loopStarts = new Int32Array(this.row.length);
    this.isOpen = new Uint8Array(this.row.length);
    const lab = new Lab();
    this.runners = tests.map(({ belt, on, want }) => {
      const graph = new TestGraph(lab, this.cards, want, meter);
      return new TestRunner(graph, graph.numberOf(startingState(belt, on)), this.row, this.loopStarts, meter);
    });
    for (const [place, card] of fixed.entries()) this.lay(place, this.cards.indexOf(card));
  }

  *shortest(): Work<SearchResult> {
    if (!this.runners.every((runner) => runner.reaches(this.bolted))) return { outcome: 'unsolvable' };
    for (let length = 1; length <= this.meter.limits.cards; length++) {
      this.rewind();
      const program = yield* this.nextOf(length);
      if (program) return { outcome: 'solved', program };
      if (this.meter.isSpent) return { outcome: 'gave-up', cardsTried: length - 1 };
    }
    return { outcome: 'gave-up', cardsTried: this.meter.limits.cards };
  }

  *allLike(program: readonly Card[]): Work<Ways> {
    const ways: Ways = new Map();
    for (let row: readonly Card[] | undefined = program; row; row = yield* this.nextOf(program.length)) {
      addWay(ways, row);
      this.meter.states += row.length;
    }
    return ways;
  }

  private rewind(): void {
    this.place = this.bolted;
    this.row[this.place] = NONE;
  }

  /** Goes on to the next row of this length that passes. */
  private *nextOf(length: number): Work<Card[] | undefined> {
    const end = this.bolted + length;
    while (this.place >= this.bolted && !this.meter.isSpent) {
      if (this.tryRows(end))
        return [...this.row.subarray(this.bolted, end)].flatMap((choice) => this.cards[choice] ?? []);
      yield;
    }
    return undefined;
  }

  /** Counts through the rows like an odometer, until one passes, none is left, or it is time for a pause. */
  private tryRows(end: number): boolean {
    const { row, meter, runners } = this;
    while (this.place >= this.bolted && !meter.needsPause()) {
      const { place } = this;
      const choice = (row[place] ?? NONE) + 1;
      if (choice === this.offered) {
        this.place--;
        continue;
      }
      row[place] = choice;
      meter.steps += LAY_WEIGHT;
      const left = end - place - 1;
      if (!this.isWorthLaying(place, choice, left)) continue;
      this.lay(place, choice);
      // Near the row's end, the first test alone rules out nearly everything.
      const asked = left === 1 ? 1 : runners.length;
      let test = 0;
      while (test < asked && (left === 0 ? runners[test]?.passesAt(end) : runners[test]?.reaches(place + 1))) test++;
      if (test < asked) continue;
      if (left === 0) return true;
      row[++this.place] = NONE;
    }
    return false;
  }

  private isWorthLaying(place: number, choice: number, left: number): boolean {
    const { row, isIf } = this;
    const isOpen = place > 0 && this.isOpen[place - 1] === 1;
    if (choice === this.mark && (place === 0 || isOpen || (left < 2 && !isIf[row[place - 1] ?? 0]))) return false;
    if (left === 0 && (isIf[choice] || (isOpen && !this.isAgain[choice]))) return false;
    if (place === this.bolted || (place > 1 && isIf[row[place - 2] ?? 0])) return true;
    return !this.wasted[row[place - 1] ?? 0]?.[choice];
  }

  private lay(place: number, choice: number): void {
    const isMark = choice === this.mark;
    const wasOpen = place > 0 && this.isOpen[place - 1] === 1;
    // A Mark also takes the skip of a bolted If, and is then of use without an Again.
    const needsAgain = isMark && place >= this.bolted && !(place > 0 && this.isIf[this.row[place - 1] ?? 0]);
    this.row[place] = choice;
    this.loopStarts[place] = isMark || place === 0 ? place : (this.loopStarts[place - 1] ?? 0);
    this.isOpen[place] = needsAgain || (wasOpen && !this.isAgain[choice]) ? 1 : 0;
    for (const runner of this.runners) if (runner.known > place) runner.known = place;
  }
}
