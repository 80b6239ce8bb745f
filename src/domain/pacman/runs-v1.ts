// Version 1 of the formats for Time Trial and Arcade. It is released: change nothing here, and add a version instead.
import { type Codec, converted, ensure, fields, listOf, oneOf, whole, wholes, withFrozen } from '../core/codec';
import { SEED } from '../core/replay-code';
import type { Work } from '../core/work';
import type { ArcadeTuning } from './arcade/setup';
import type { LevelTable } from './arcade/tables';
import { checkingMaze } from './level/check-maze';
import type { Maze } from './level/maze';
import { MAZE_V1 } from './level/maze-code';
import { isError } from './level/problem';
import type { Turn } from './round';
import type { ArcadeRun, TimeTrialRun } from './runs';
import type { TimeTrialSetup } from './setup';

const CLOCKWISE_FROM_RIGHT = ['right', 'down', 'left', 'up'] as const;
/** In units. */
const CELL = 240;
const MOST_TURNS = 432_000;
const MOST_STAGES = 2000;
const TURNS_BETWEEN_PAUSES = 4096;

const COUNT = whole(0, 1_000_000);
const POSITIVE = whole(1, 1_000_000);
const SIZE = whole(1, CELL);
const PERCENT = whole(1, 200);
const PLAYERS = oneOf({ 0: 1, 1: 2 });
const MOVEMENT = fields({ cycle: whole(2, CELL), size: SIZE });
const PLAYABLE_MAZE = playable(MAZE_V1);

export function playable(codec: Codec<Maze>): Codec<Maze> {
  return converted(
    codec,
    (maze: Maze) => maze,
    (maze, later) => {
      later(ensurePlayable(maze));
      return maze;
    },
  );
}

function* ensurePlayable(maze: Maze): Work<void> {
  ensure(!(yield* checkingMaze(maze)).some(isError));
}

/** One list for each player. A turn is one number: 4 × the ticks since the last turn + the quarter turns from it. */
const TURNS: Codec<readonly Turn[]> = converted(
  listOf(wholes(4, Number.MAX_SAFE_INTEGER, 0, MOST_TURNS), 2, 2),
  (turns: readonly Turn[]) =>
    [0, 1].map((player) =>
      turns
        .filter((turn) => turn.player === player)
        .map(({ tick, direction }, index, own) => {
          const last = own[index - 1] ?? { tick: 0, direction: CLOCKWISE_FROM_RIGHT[0] };
          return (
            4 * (tick - last.tick) +
            ((4 + CLOCKWISE_FROM_RIGHT.indexOf(direction) - CLOCKWISE_FROM_RIGHT.indexOf(last.direction)) % 4)
          );
        }),
    ),
  (players, later) => {
    const turns: Turn[] = [];
    later(mergeTurns(players, turns));
    return turns;
  },
);

/** Adds both players' turns in the order of their ticks, and player one's first. */
function* mergeTurns(players: readonly (readonly number[])[], turns: Turn[]): Work<void> {
  const [one, two] = players.map((numbers, player) => turnsOf(numbers, player));
  let [first, second] = [one?.next().value, two?.next().value];
  while (first || second) {
    if (turns.length % TURNS_BETWEEN_PAUSES === 0) yield;
    if (first && !(second && second.tick < first.tick)) {
      turns.push(first);
      first = one?.next().value;
    } else if (second) {
      turns.push(second);
      second = two?.next().value;
    }
  }
}

function* turnsOf(numbers: readonly number[], player: number): Generator<Turn, undefined> {
  let [tick, way] = [0, 0];
  for (const number of numbers) {
    tick += Math.floor(number / 4);
    way = (way + number) % 4;
    yield { tick, player, direction: CLOCKWISE_FROM_RIGHT[way] ?? 'right' };
  }
}

export const RUN = { mazeSeed: SEED, ticks: whole(1, Number.MAX_SAFE_INTEGER), turns: TURNS };

export const TIME_TRIAL_V1 = fields<TimeTrialRun>({
  setup: fields<TimeTrialSetup>({
    maze: PLAYABLE_MAZE,
    seed: SEED,
    players: PLAYERS,
    pacman: MOVEMENT,
    ghost: MOVEMENT,
    lateTurnTicks: whole(0, CELL),
    itemSize: SIZE,
    greenPillTick: COUNT,
    powerTicks: whole(1, 3600),
  }),
  ...RUN,
});

/** Every Arcade run of this version was played with these, so it does not store them. */
const ARCADE_V1_CONSTANTS: Pick<ArcadeTuning, 'mostDoublings' | 'bonusSpreadTicks' | 'ghosts'> = {
  mostDoublings: 3,
  bonusSpreadTicks: 60,
  ghosts: { ambushLead: 4, flankLead: 2, shyness: 8, cornerMargin: 2, longestTunnel: 5 },
};

export const ARCADE_V1 = fields<ArcadeRun>({
  seed: SEED,
  players: PLAYERS,
  tuning: withFrozen(
    fields<Omit<ArcadeTuning, keyof typeof ARCADE_V1_CONSTANTS>>({
      firstLevel: POSITIVE,
      lives: whole(1, 99),
      extraLifeAt: COUNT,
      fullSpeed: whole(1, 600),
      eyesSpeed: PERCENT,
      sprintGain: whole(0, 50),
      leeway: fields({ early: whole(0, CELL / 2), late: whole(0, CELL / 2) }),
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
    ARCADE_V1_CONSTANTS,
  ),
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
