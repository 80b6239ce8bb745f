import type { Random } from '../../core/random';
import { type Cell, cellsOf, type Grid, type Maze } from '../level/maze';
import type { Paths } from '../level/paths';
import { percentOf } from '../train/tuning';

export interface TrailTuning {
  readonly trailDots: number;
  /** The rows of sleepers beside a trail, and the most in each. */
  readonly trailRows: number;
  readonly rowSleepers: number;
}

/** 0 is the left one. */
export type Half = 0 | 1;

export interface Trail {
  /** In the order in which they are best eaten. */
  readonly dots: readonly Cell[];
  readonly beds: readonly Cell[];
}

const ATTEMPTS = 60;
/** The percent by which a trail may be shorter or longer than `trailDots`. */
const LENGTH_LEEWAY = 25;

/** Undefined for the middle column, which belongs to neither. */
export function halfOf({ width }: Grid, cell: Cell): Half | undefined {
  const fromMiddle = 2 * (cell % width) + 1 - width;
  return fromMiddle === 0 ? undefined : fromMiddle < 0 ? 0 : 1;
}

/**
 * A walk through a half that never touches itself, so that a player can follow it with a long train behind. It leads
 * from one way into the half to another, so that either end is a good start and the next trail is never far.
 */
export function planTrail(paths: Paths, half: Half, tuning: TrailTuning, random: Random): Trail {
  const { maze } = paths;
  const cells = cellsOf(maze, 'dot').filter((cell) => halfOf(maze, cell) === half);
  const isUsable = new Set(cells);
  const around = (cell: Cell): Cell[] => paths.exits(cell).flatMap((exit) => paths.next(cell, exit) ?? []);
  const offCentre = (cell: Cell): number => Math.abs(2 * (cell % maze.width) + 1 - maze.width);
  const leadsInwards = (cell: Cell): boolean =>
    around(cell).some(
      (next) => !isUsable.has(next) && maze.cells[next] !== 'pill' && offCentre(next) < offCentre(cell),
    );
  const doors = cells.filter(leadsInwards);
  const shortest = percentOf(tuning.trailDots, 100 - LENGTH_LEEWAY);
  const longest = percentOf(tuning.trailDots, 100 + LENGTH_LEEWAY);
  const isWhole = (dots: readonly Cell[]): boolean => dots.length >= shortest && doors.includes(dots.at(-1) ?? -1);

  function walk(): Cell[] {
    const dots: Cell[] = [];
    let cell = random.pick(doors.length > 0 ? doors : cells);
    while (cell !== undefined && dots.length < longest && !isWhole(dots)) {
      const here: Cell = cell;
      dots.push(here);
      const isFresh = (next: Cell): boolean =>
        !dots.includes(next) && around(next).every((other) => other === here || !dots.includes(other));
      cell = random.pick(around(here).filter((next) => isUsable.has(next) && isFresh(next)));
    }
    return dots;
  }

  // The first that will do, since the best of many would be the same few again and again.
  let dots: Cell[] = [];
  for (let attempt = 0; attempt < ATTEMPTS && !isWhole(dots); attempt++) {
    const other = walk();
    if (isWhole(other) || other.length > dots.length) dots = other;
  }
  return { dots, beds: bedsBeside(maze, dots, tuning, random) };
}

/** One row in each stretch of the trail: the longest straight piece of wall beside it. */
function bedsBeside(
  maze: Maze,
  dots: readonly Cell[],
  { trailRows, rowSleepers }: TrailTuning,
  random: Random,
): Cell[] {
  const beds = new Set<Cell>();
  const sides = [1, -1, maze.width, -maze.width];
  const stretch = Math.ceil(dots.length / Math.max(1, trailRows));
  for (let start = 0; start < dots.length && trailRows > 0; start += stretch) {
    const rows = dots.slice(start, start + stretch).flatMap((_, offset) =>
      sides.map((side) => {
        const row = dots.slice(start + offset, start + offset + rowSleepers).map((dot) => dot + side);
        const end = row.findIndex((bed) => maze.cells[bed] !== 'wall' || beds.has(bed));
        return end < 0 ? row : row.slice(0, end);
      }),
    );
    for (const bed of random.shuffled(rows).sort((a, b) => b.length - a.length)[0] ?? []) beds.add(bed);
  }
  return [...beds];
}
