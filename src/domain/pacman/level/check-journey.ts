import { DIRECTIONS, HEADING } from '../../core/direction';
import type { Work } from '../../core/work';
import { ALL_KEYS, GATES, KEYS, LANES, WARPS, type Weakness, weaknessIn } from './journey-tiles';
import { LIMITS } from './limits';
import { type Cell, cellsOf, type Maze, playerStarts, pointOf } from './maze';
import { Paths, pacmanReach, UNREACHABLE } from './paths';
import type { Cause } from './problem';
import { type Goal, Situations } from './situations';

type Fault = readonly [Cause, readonly Cell[]];

/** Tiles that lack their counterpart, or of which there are too many. */
export function countingFaults(maze: Maze): Fault[] {
  const [bosses, sleepers] = [cellsOf(maze, 'boss'), cellsOf(maze, 'sleeper')];
  const faults = KEYS.flatMap((key, index): Fault[] => {
    const [keys = [], gates = [], warps = []] = [key, GATES[index], WARPS[index]].map(
      (kind) => kind && cellsOf(maze, kind),
    );
    return [
      [{ code: 'key-without-gate' }, gates.length > 0 ? [] : keys],
      [{ code: 'gate-without-key' }, keys.length > 0 ? [] : gates],
      [{ code: 'lone-warp' }, warps.length > 1 ? [] : warps],
      [{ code: 'too-many-warps', count: warps.length }, warps.slice(2)],
    ];
  });
  faults.push(
    [{ code: 'too-many-bosses', count: bosses.length }, bosses.slice(1)],
    [{ code: 'too-many-sleepers', count: sleepers.length }, sleepers.slice(LIMITS.sleepers)],
  );
  return faults.filter(([, cells]) => cells.length > 0);
}

/** The first reason why a round could not be won, from the start or from anywhere later. `dots` are those in play. */
export function* winningFault(maze: Maze, dots: readonly Cell[]): Work<Fault | undefined> {
  const [first = 0, ...others] = playerStarts(maze);
  const starts = [first, ...others.slice(0, 1).filter(pacmanReach(maze))];
  const situations = new Situations(maze);
  yield* situations.explore(starts);
  const locked = yield* situations.missedFromStart(dots);
  if (locked.length > 0) return [{ code: 'locked-dots', count: locked.length }, locked];

  const dot = yield* situations.easiestToLose(dots);
  const goals: Goal[] = [(cell) => cell === dot];
  const bosses = cellsOf(maze, 'boss');
  if (bosses.length > 0) {
    const weakness = weaknessIn(maze);
    const distance = new Paths(maze, 'ghost', situations.keysFound).distancesFrom(bosses);
    const meeting: Goal = (cell) => distance(cell) !== UNREACHABLE;
    if (!situations.some(meeting)) return [{ code: 'boss-out-of-reach' }, bosses];
    goals.push(meeting);
    if (weakness !== 'back') {
      const tool = toolsIn(maze)[weakness];
      if (!situations.some(tool)) return [{ code: `boss-needs-${weakness}` }, bosses];
      goals.push(tool);
    }
  }
  for (const goal of goals) {
    const trap = yield* situations.firstCutOffFrom(goal);
    if (trap !== undefined) return [{ code: 'no-way-back' }, [trap]];
  }
  return undefined;
}

function toolsIn(maze: Maze): Record<Exclude<Weakness, 'back'>, Goal> {
  const { cells, width } = maze;
  const fast = new Set<unknown>([...Object.keys(LANES), ...WARPS]);
  return {
    pill: (cell) => cells[cell] === 'pill',
    key: (_, keys) => keys === ALL_KEYS,
    speed: (cell) => fast.has(cells[cell]),
    train: (cell) =>
      DIRECTIONS.some((direction) => {
        const { x, y } = HEADING[direction];
        const beside = cell + y * width + x;
        return cells[beside] === 'sleeper' && pointOf(maze, beside).x === pointOf(maze, cell).x + x;
      }),
  };
}
