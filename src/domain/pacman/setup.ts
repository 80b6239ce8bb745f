import type { Difficulty } from '../core/difficulty';
import { secondsToTicks } from '../core/ticks';
import type { Maze } from './level/maze';
import type { Movement } from './meeple';
import type { PlayerCount } from './round';

/** Every number that decides a round, so that retuning the game cannot change a round that was recorded. */
export interface TimeTrialSetup {
  readonly maze: Maze;
  readonly seed: number;
  readonly players: PlayerCount;
  readonly pacman: Movement;
  readonly ghost: Movement;
  /** For this many ticks after a junction, Pacman can still take its turn. */
  readonly lateTurnTicks: number;
  readonly itemSize: number;
  readonly greenPillTick: number;
  readonly powerTicks: number;
}

const TUNING: Readonly<Record<Difficulty, { pacman: number; ghost: number; lateTurnTicks: number }>> = {
  easy: { pacman: 13, ghost: 25, lateTurnTicks: 4 },
  normal: { pacman: 9, ghost: 13, lateTurnTicks: 3 },
  hard: { pacman: 6, ghost: 7, lateTurnTicks: 2 },
};

/** Smaller than the pictures, so that a near miss is a miss. */
export const FIGURE_SIZE = 144;
/** Together the two reach just over half a cell: a figure always touches the cell that it stands on. */
export const ITEM_SIZE = 98;

export function timeTrialSetup(
  maze: Maze,
  difficulty: Difficulty,
  seed: number,
  players: PlayerCount = 1,
): TimeTrialSetup {
  const { pacman, ghost, lateTurnTicks } = TUNING[difficulty];
  return {
    maze,
    seed,
    players,
    pacman: { cycle: pacman, size: FIGURE_SIZE },
    ghost: { cycle: ghost, size: FIGURE_SIZE },
    lateTurnTicks,
    itemSize: ITEM_SIZE,
    greenPillTick: secondsToTicks(5),
    powerTicks: secondsToTicks(5),
  };
}
