// The coin-op's figures, level by level. Speeds are in percent, and times in ticks.
import { secondsToTicks } from '../../core/ticks';

export interface LevelTable {
  readonly pacmanSpeed: number;
  readonly poweredSpeed: number;
  readonly ghostSpeed: number;
  readonly frightenedSpeed: number;
  readonly tunnelSpeed: number;
  /** Scatter and chase in turn. After the last, the ghosts chase for good. */
  readonly waves: readonly number[];
  readonly frightTicks: number;
  /** The dots that the second, third and fourth ghost wait for, each counted from when the one before it leaves. */
  readonly dotsToLeave: readonly number[];
  /** With no dot eaten for this long, a ghost leaves anyway. */
  readonly patienceTicks: number;
  /** With this many dots left the chaser sprints, and with half as many it is faster still. */
  readonly sprintDots: number;
  readonly bonusPoints: number;
}

/** Each value holds from its level on. */
function from<T>(level: number, rows: Readonly<Record<number, T>>): T {
  const [, value] = Object.entries(rows).findLast(([first]) => Number(first) <= level) ?? [];
  if (value === undefined) throw new RangeError(`There is no level ${level}`);
  return value;
}

const ONE_TICK = 1 / 60;
const FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1];
/** In the order of their pictures. */
export const BONUS_POINTS = [100, 300, 500, 700, 1000, 2000, 3000, 5000];

/** Every later level is like this one. */
const LAST_LEVEL = 21;
const made: LevelTable[] = [];

export function tableFor(level: number): LevelTable {
  const like = Math.min(level, LAST_LEVEL);
  made[like] ??= makeTable(like);
  return made[like];
}

// biome-ignore format: tables
function makeTable(level: number): LevelTable {
  const [pacmanSpeed, poweredSpeed, ghostSpeed, frightenedSpeed, tunnelSpeed] = from(level, {
    1: [80, 90, 75, 50, 40], 2: [90, 95, 85, 55, 45], 5: [100, 100, 95, 60, 50], 21: [90, 90, 95, 60, 50],
  } as const);
  return {
    pacmanSpeed, poweredSpeed, ghostSpeed, frightenedSpeed, tunnelSpeed,
    waves: from(level, {
      1: [7, 20, 7, 20, 5, 20, 5], 2: [7, 20, 7, 20, 5, 1033, ONE_TICK], 5: [5, 20, 5, 20, 5, 1037, ONE_TICK],
    }).map(secondsToTicks),
    frightTicks: secondsToTicks(FRIGHT_SECONDS[level - 1] ?? 0),
    dotsToLeave: from(level, { 1: [0, 30, 60], 2: [0, 0, 50], 3: [0, 0, 0] }),
    patienceTicks: secondsToTicks(from(level, { 1: 4, 5: 3 })),
    sprintDots: from(level, { 1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120 }),
    bonusPoints: from(level, { 1: 100, 2: 300, 3: 500, 5: 700, 7: 1000, 9: 2000, 11: 3000, 13: 5000 }),
  };
}
