// A Pacman round as a replay stores it. A run holds every number and maze that it was played with.
import { DIRECTIONS } from '../core/direction';
import { converted, ensure, fields, listOf, oneOf, type Packing, whole } from '../core/packing';
import { MAX_REPLAY_TICKS, SEED } from '../core/replay';
import { isOver } from '../core/rules';
import { checkMaze } from '../level/check-maze';
import { UNITS_PER_CELL } from '../level/contacts';
import type { Maze } from '../level/maze';
import { MAZE_PACKING } from '../level/maze-code';
import { isError } from '../level/problem';
import type { Arcade } from './arcade/arcade';
import type { ArcadeSetup, ArcadeTuning, Stage } from './arcade/setup';
import type { LevelTable } from './arcade/tables';
import type { PlayerCount, Round, Steer, Steering, Turn } from './round';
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
const MOST_STAGES = 2000;

const COUNT = whole(0, 1_000_000);
const POSITIVE = whole(1, 1_000_000);
const SIZE = whole(1, UNITS_PER_CELL);
const PERCENT = whole(1, 200);
const PLAYERS = oneOf([1, 2]);
const GAIT = fields({ cycle: whole(2, UNITS_PER_CELL), size: SIZE });
const PLAYABLE_MAZE = converted(
  MAZE_PACKING,
  (maze: Maze) => maze,
  (maze) => {
    ensure(!checkMaze(maze).some(isError));
    return maze;
  },
);

/** Each player's turns on their own, one number each: four times the ticks since the last, plus the quarter turns from it. */
const TURNS: Packing<readonly Turn[]> = converted(
  listOf(listOf(whole(4, Number.MAX_SAFE_INTEGER), 0, MAX_REPLAY_TICKS), 2, 2),
  (turns: readonly Turn[]) =>
    [0, 1].map((player) =>
      turns
        .filter((turn) => turn.player === player)
        .map(({ tick, direction }, index, own) => {
          const last = own[index - 1] ?? { tick: 0, direction: DIRECTIONS[0] };
          return (
            4 * (tick - last.tick) + ((4 + DIRECTIONS.indexOf(direction) - DIRECTIONS.indexOf(last.direction)) % 4)
          );
        }),
    ),
  (players) =>
    players
      .flatMap((numbers, player) => {
        let [tick, way] = [0, 0];
        return numbers.map((number): Turn => {
          [tick, way] = [tick + Math.floor(number / 4), (way + number) % 4];
          return { tick, player, direction: DIRECTIONS[way] ?? 'right' };
        });
      })
      .sort((a, b) => a.tick - b.tick),
);
const RUN = { mazeSeed: SEED, ticks: whole(1, Number.MAX_SAFE_INTEGER), turns: TURNS };

export const TIME_TRIAL_RUN = fields<TimeTrialRun>({
  setup: fields<TimeTrialSetup>({
    maze: PLAYABLE_MAZE,
    seed: SEED,
    players: PLAYERS,
    pacman: GAIT,
    ghost: GAIT,
    lateTurnTicks: whole(0, UNITS_PER_CELL),
    itemSize: SIZE,
    greenPillTick: COUNT,
    powerTicks: whole(1, 3600),
  }),
  ...RUN,
});

export const ARCADE_RUN = fields<ArcadeRun>({
  seed: SEED,
  players: PLAYERS,
  tuning: fields<ArcadeTuning>({
    firstLevel: POSITIVE,
    lives: whole(1, 99),
    extraLifeAt: COUNT,
    fullSpeed: whole(1, 600),
    eyesSpeed: PERCENT,
    sprintGain: whole(0, 50),
    leeway: fields({ early: whole(0, UNITS_PER_CELL / 2), late: whole(0, UNITS_PER_CELL / 2) }),
    figureSize: SIZE,
    itemSize: SIZE,
    points: fields({ dot: COUNT, pill: COUNT, firstGhost: COUNT }),
    chewing: fields({ dot: COUNT, pill: COUNT }),
    usualDots: POSITIVE,
    dotsAfterDeath: listOf(COUNT, 0, 8),
    bonusDots: listOf(COUNT, 0, 8),
    bonusTicks: POSITIVE,
    restTicks: COUNT,
    breakTicks: whole(30, 3600),
  }),
  tables: listOf(
    fields<LevelTable>({
      pacmanSpeed: PERCENT,
      poweredSpeed: PERCENT,
      ghostSpeed: PERCENT,
      frightenedSpeed: PERCENT,
      tunnelSpeed: PERCENT,
      waves: listOf(POSITIVE, 0, 16),
      frightTicks: whole(0, 3600),
      dotsToLeave: listOf(COUNT, 0, 8),
      patienceTicks: COUNT,
      sprintDots: COUNT,
      bonusPoints: COUNT,
    }),
    1,
    MOST_STAGES,
  ),
  mazes: listOf(PLAYABLE_MAZE, 1, MOST_STAGES),
  ...RUN,
});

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

export function setupOf({ seed, players, tuning, tables, mazes }: ArcadeRun): ArcadeSetup {
  const at = <T>(list: readonly T[], stage: number): T => list[Math.min(stage, list.length - 1)] as T;
  return { seed, players, tuning, stageAt: (stage) => ({ maze: at(mazes, stage), table: at(tables, stage) }) };
}

/** Returns the function that gives the wishes for a round's next tick. */
export function steeringOf({ turns }: Run): (round: Round) => Steering {
  const wishes = new Map<number, Steer[]>();
  for (const { tick, player, direction } of turns)
    wishes.set(tick, Object.assign(wishes.get(tick) ?? [], { [player]: direction }));
  return ({ tick }) => wishes.get(tick + 1) ?? [];
}

/** Plays a round on as a run steers it, up to a tick or to its end. */
export function playUpTo<R extends Round>(round: R, run: Run, tick = run.ticks): R {
  const steering = steeringOf(run);
  for (let left = tick - round.tick; left > 0 && !isOver(round.status); left--) round.step(steering(round));
  return round;
}
