// A Pacman round as a replay stores it. A run holds every number and maze that it was played with.

import { DIRECTIONS } from '../core/direction';
import { MAX_REPLAY_TICKS } from '../core/replay';
import type { Arcade } from './arcade/arcade';
import type { ArcadeSetup, ArcadeTuning, Stage } from './arcade/setup';
import type { LevelTable } from './arcade/tables';
import type { Maze } from './level/maze';
import type { PlayerCount, Round, Steering, Turn } from './round';
import type { TimeTrialSetup } from './setup';

export interface Run {
  /** The seed of a generated maze, or 0. */
  readonly mazeSeed: number;
  readonly ticks: number;
  readonly turns: readonly Turn[];
}

export interface TimeTrialRun extends Run {
  readonly setup: TimeTrialSetup;
}

export interface ArcadeRun extends Run {
  readonly seed: number;
  readonly players: PlayerCount;
  readonly tuning: ArcadeTuning;
  /** For each stage that was begun. The last maze stands for all later stages too. */
  readonly tables: readonly LevelTable[];
  readonly mazes: readonly Maze[];
}

/** A larger maze takes longer for each tick, and so gets fewer in proportion. */
const CELLS_FOR_ALL_TICKS = 4096;

export function isTooLong({ ticks }: Run, mazes: readonly Maze[]): boolean {
  const cells = Math.max(CELLS_FOR_ALL_TICKS, ...mazes.map((maze) => maze.cells.length));
  return ticks > (MAX_REPLAY_TICKS * CELLS_FOR_ALL_TICKS) / cells;
}

export function runOf({ tick, turns }: Round, mazeSeed: number): Run {
  return { mazeSeed, ticks: tick, turns };
}

export function stagesOf(stages: readonly Stage[]): Pick<ArcadeRun, 'tables' | 'mazes'> {
  const mazes = stages.map(({ maze }) => maze);
  return {
    tables: stages.map(({ table }) => table),
    mazes: mazes.slice(0, mazes.findLastIndex((maze) => maze !== mazes.at(-1)) + 2),
  };
}

export function arcadeRunOf(game: Arcade, mazeSeed: number): ArcadeRun {
  const { seed, players, tuning } = game.setup;
  return { seed, players, tuning, ...stagesOf(game.stages), ...runOf(game, mazeSeed) };
}

export function arcadeSetupOf({ seed, players, tuning, tables, mazes }: ArcadeRun): ArcadeSetup {
  const at = <T>(list: readonly T[], stage: number): T => list[Math.min(stage, list.length - 1)] as T;
  return { seed, players, tuning, stageAt: (stage) => ({ maze: at(mazes, stage), table: at(tables, stage) }) };
}

const STEERS = [undefined, ...DIRECTIONS];
/** Every pair of wishes, so that a long run needs no new one for each tick. */
const PAIRS = STEERS.map((one) => STEERS.map((two): Steering => [one, two]));
const NO_WISHES: Steering = [];

/** The wishes for each of a run's ticks. */
export function steeringOf({ ticks, turns }: Run): Steering[] {
  const wishes = Array<Steering>(ticks).fill(NO_WISHES);
  for (const { tick, player, direction } of turns) {
    const before = wishes[tick - 1];
    if (!before) continue;
    const one = STEERS.indexOf(player === 0 ? direction : before[0]);
    wishes[tick - 1] = PAIRS[one]?.[STEERS.indexOf(player === 1 ? direction : before[1])] ?? before;
  }
  return wishes;
}
