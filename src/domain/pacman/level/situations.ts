import { DIRECTIONS } from '../../core/direction';
import { gateBit, KEYS, keyBit } from './journey-tiles';
import type { Cell, Maze } from './maze';
import { Paths } from './paths';

export type Goal = (cell: Cell, keys: number) => boolean;

/** Every cell that Pacman can get to, with every set of keys that he can hold there. Each question takes linear time. */
export class Situations {
  /** The keys that can be picked up at all. */
  readonly keysFound: number = 0;
  /** A situation is the number `cell << keyBits | keys`. These are the possible ones, the nearest to a start first. */
  private readonly all: number[];
  private readonly keyBits: number;
  private readonly count: number;
  // A move is the number `4 * situation + direction`. All three tables hold 1 more than they mean, and 0 for nothing.
  private readonly afterMove: Int32Array;
  /** The moves into a situation, as a linked list. */
  private readonly lastMoveInto: Int32Array;
  private readonly earlierMove: Int32Array;

  constructor(maze: Maze, starts: readonly Cell[]) {
    const paths = new Paths(maze, 'pacman');
    const [keyAt, gateAt] = [maze.cells.map(keyBit), maze.cells.map(gateBit)];
    const keyBits = keyAt.some(Boolean) ? KEYS.length : 0;
    this.keyBits = keyBits;
    this.count = maze.cells.length << keyBits;
    this.afterMove = new Int32Array(4 * this.count);
    this.earlierMove = new Int32Array(4 * this.count);
    this.lastMoveInto = new Int32Array(this.count);
    const first = starts.map((cell) => cell << keyBits);
    this.all = [...first];
    for (const from of this.all) {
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
  missedFromStart(cells: readonly Cell[]): Cell[] {
    return this.missedFrom(this.all[0] ?? 0, cells);
  }

  /** Those of `cells` that are out of reach from `cell`, with some set of keys that can be held there. */
  missedAfter(cell: Cell, cells: readonly Cell[]): Cell[] {
    const there = this.all.filter((situation) => situation >> this.keyBits === cell).sort((a, b) => b - a);
    // With the most keys first. What leads to a situation misses no more than that one does, and needs no search.
    const isCovered = new Uint8Array(this.count);
    return there.flatMap((situation, index) => {
      if (isCovered[situation]) return [];
      if (index < there.length - 1) this.markWaysTo([situation], isCovered);
      return this.missedFrom(situation, cells);
    });
  }

  /**
   * A cell that can be lost for good if any of `cells` can. Where all are in reach from the first, whatever keys are held
   * there, only losing the way to that one can lose another.
   */
  easiestToLose(cells: readonly Cell[]): Cell {
    const [first = 0] = cells;
    return this.missedAfter(first, cells)[0] ?? first;
  }

  /** The cell nearest to a start on which the goal can be out of reach for good. */
  firstCutOffFrom(goal: Goal): Cell | undefined {
    const isSafe = new Uint8Array(this.count);
    this.markWaysTo(
      this.all.filter((situation) => this.meets(situation, goal)),
      isSafe,
    );
    const lost = this.all.find((situation) => !isSafe[situation]);
    return lost && lost >> this.keyBits;
  }

  private meets(situation: number, goal: Goal): boolean {
    return goal(situation >> this.keyBits, this.keysIn(situation));
  }

  private keysIn(situation: number): number {
    return situation & ((1 << this.keyBits) - 1);
  }

  /** Marks the situations in `queue`, and all that lead to one of them. */
  private markWaysTo(queue: number[], isMarked: Uint8Array): void {
    for (const situation of queue) isMarked[situation] = 1;
    for (const to of queue) {
      for (let move = this.lastMoveInto[to]; move; move = this.earlierMove[move - 1]) {
        const from = (move - 1) >> 2;
        if (!isMarked[from]) queue.push(from);
        isMarked[from] = 1;
      }
    }
  }

  private missedFrom(start: number, cells: readonly Cell[]): Cell[] {
    const [isSeen, isVisited] = [new Uint8Array(this.count), new Uint8Array(this.count >> this.keyBits)];
    const queue = [start];
    for (const from of queue) {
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
