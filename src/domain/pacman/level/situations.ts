import { DIRECTIONS } from '../../core/direction';
import type { Work } from '../../core/work';
import { gateBit, KEYS, keyBit } from './journey-tiles';
import type { Cell, Maze } from './maze';
import { Paths } from './paths';

const VISITS_BETWEEN_PAUSES = 4096;

export type Goal = (cell: Cell, keys: number) => boolean;

/** Every cell that Pacman can get to, with every set of keys that he can hold there. Each question takes linear time. */
export class Situations {
  /** The keys that can be picked up at all. */
  keysFound = 0;
  /** A situation is the number `cell << keyBits | keys`. These are the possible ones, the nearest to a start first. */
  private readonly all: number[] = [];
  private readonly keyBits: number;
  private readonly count: number;
  // A move is the number `4 * situation + direction`. All three tables hold 1 more than they mean, and 0 for nothing.
  private readonly afterMove: Int32Array;
  /** The moves into a situation, as a linked list. */
  private readonly lastMoveInto: Int32Array;
  private readonly earlierMove: Int32Array;
  private visits = 0;

  /** It knows nothing until it has explored. */
  constructor(private readonly maze: Maze) {
    this.keyBits = KEYS.some((key) => maze.cells.includes(key)) ? KEYS.length : 0;
    this.count = maze.cells.length << this.keyBits;
    this.afterMove = new Int32Array(4 * this.count);
    this.earlierMove = new Int32Array(4 * this.count);
    this.lastMoveInto = new Int32Array(this.count);
  }

  *explore(starts: readonly Cell[]): Work<void> {
    const { maze, keyBits } = this;
    const paths = new Paths(maze, 'pacman');
    yield;
    const [keyAt, gateAt] = [maze.cells.map(keyBit), maze.cells.map(gateBit)];
    const first = starts.map((cell) => cell << keyBits);
    this.all.push(...first);
    for (const from of this.all) {
      if (this.needsPause()) yield;
      const keys = this.keysIn(from);
      this.keysFound |= keys;
      let move = 4 * from;
      for (const direction of DIRECTIONS) {
        const next = paths.next(from >> keyBits, direction);
        if (next !== undefined && !((gateAt[next] ?? 0) & ~keys)) {
          const to = (paths.landing(next) << keyBits) | keys | (keyAt[next] ?? 0);
          if (!this.lastMoveInto[to] && !first.includes(to)) this.all.push(to);
          this.afterMove[move] = to + 1;
          this.earlierMove[move] = this.lastMoveInto[to] ?? 0;
          this.lastMoveInto[to] = move + 1;
        }
        move++;
      }
    }
  }

  get farthest(): Cell {
    return (this.all.at(-1) ?? 0) >> this.keyBits;
  }

  some(goal: Goal): boolean {
    return this.all.some((situation) => this.meets(situation, goal));
  }

  /** Those of `cells` that the first player can never get to. */
  missedFromStart(cells: readonly Cell[]): Work<Cell[]> {
    return this.missedFrom(this.all[0] ?? 0, cells);
  }

  /** Those of `cells` that are out of reach from `cell`, with some set of keys that can be held there. */
  *missedAfter(cell: Cell, cells: readonly Cell[]): Work<Cell[]> {
    const there = this.all.filter((situation) => situation >> this.keyBits === cell).sort((a, b) => b - a);
    // With the most keys first. What leads to a situation misses no more than that one does, and needs no search.
    const isCovered = new Uint8Array(this.count);
    let missed: Cell[] = [];
    for (const situation of there) {
      if (isCovered[situation]) continue;
      if (situation !== there.at(-1)) yield* this.markWaysTo([situation], isCovered);
      missed = missed.concat(yield* this.missedFrom(situation, cells));
    }
    return missed;
  }

  /**
   * A cell that can be lost for good if any of `cells` can. Where all are in reach from the first, whatever keys are held
   * there, only losing the way to that one can lose another.
   */
  *easiestToLose(cells: readonly Cell[]): Work<Cell> {
    const [first = 0] = cells;
    return (yield* this.missedAfter(first, cells))[0] ?? first;
  }

  /** The cell nearest to a start on which the goal can be out of reach for good. */
  *firstCutOffFrom(goal: Goal): Work<Cell | undefined> {
    const isSafe = new Uint8Array(this.count);
    yield* this.markWaysTo(
      this.all.filter((situation) => this.meets(situation, goal)),
      isSafe,
    );
    const lost = this.all.find((situation) => !isSafe[situation]);
    return lost && lost >> this.keyBits;
  }

  private needsPause(): boolean {
    return ++this.visits % VISITS_BETWEEN_PAUSES === 0;
  }

  private meets(situation: number, goal: Goal): boolean {
    return goal(situation >> this.keyBits, this.keysIn(situation));
  }

  private keysIn(situation: number): number {
    return situation & ((1 << this.keyBits) - 1);
  }

  /** Marks the situations in `queue`, and all that lead to one of them. */
  private *markWaysTo(queue: number[], isMarked: Uint8Array): Work<void> {
    for (const situation of queue) isMarked[situation] = 1;
    for (const to of queue) {
      if (this.needsPause()) yield;
      for (let move = this.lastMoveInto[to]; move; move = this.earlierMove[move - 1]) {
        const from = (move - 1) >> 2;
        if (!isMarked[from]) queue.push(from);
        isMarked[from] = 1;
      }
    }
  }

  private *missedFrom(start: number, cells: readonly Cell[]): Work<Cell[]> {
    const [isSeen, isVisited] = [new Uint8Array(this.count), new Uint8Array(this.count >> this.keyBits)];
    const queue = [start];
    for (const from of queue) {
      if (this.needsPause()) yield;
      isVisited[from >> this.keyBits] = 1;
      for (let move = 4 * from; move < 4 * from + 4; move++) {
        const to = (this.afterMove[move] ?? 0) - 1;
        if (to < 0 || isSeen[to]) continue;
        isSeen[to] = 1;
        queue.push(to);
      }
    }
    return cells.filter((cell) => !isVisited[cell]);
  }
}
