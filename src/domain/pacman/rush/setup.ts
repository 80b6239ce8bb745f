import type { Difficulty } from '../../core/difficulty';
import { secondsToTicks } from '../../core/ticks';
import type { Maze } from '../level/maze';
import type { PlayerCount } from '../round';
import type { TrainSetup } from '../train/train-round';
import { TRAIN_TUNING, type TrainTuning } from '../train/tuning';
import type { TrailTuning } from './trails';

export interface RushTuning extends TrainTuning, TrailTuning {
  readonly roundTicks: number;
  /** The dots for each step of the multiplier, and its top. */
  readonly chainDots: number;
  readonly topMultiplier: number;
  /** The multiplier drops a step after this long with nothing eaten. */
  readonly chainTicks: number;
  /** The percent by which each step of the multiplier speeds everything up. */
  readonly speedGain: number;
  /** How long a player who is caught stands still. */
  readonly stunTicks: number;
  /** A pill appears this long after the last one has worn off. */
  readonly pillTicks: number;
  readonly bonusPoints: number;
  /** The side of the box around a player in which a ghost slows time, for how long, and to how many percent. */
  readonly alertSize: number;
  readonly slowTicks: number;
  readonly slowSpeed: number;
  /** Sleepers beyond this many stay asleep. */
  readonly longestTrain: number;
}

export type RushSetup = TrainSetup<RushTuning>;

const BY_DIFFICULTY = {
  easy: { pacmanSpeed: 22, ghostSpeed: 8, chainTicks: secondsToTicks(5) },
  normal: { pacmanSpeed: 27, ghostSpeed: 11, chainTicks: secondsToTicks(3.5) },
  hard: { pacmanSpeed: 32, ghostSpeed: 17, chainTicks: secondsToTicks(2.5) },
} as const;

export function rushSetup(maze: Maze, difficulty: Difficulty, seed: number, players: PlayerCount = 1): RushSetup {
  const tuning: RushTuning = {
    ...TRAIN_TUNING,
    ...BY_DIFFICULTY[difficulty],
    trainSpacing: 110,
    safeTicks: secondsToTicks(3.5),
    restTicks: secondsToTicks(15),
    followerPoints: 10,
    roundTicks: secondsToTicks(180),
    chainDots: 30,
    topMultiplier: 8,
    speedGain: 5,
    stunTicks: secondsToTicks(2),
    pillTicks: secondsToTicks(8),
    bonusPoints: 100,
    alertSize: 680,
    slowTicks: secondsToTicks(0.6),
    slowSpeed: 35,
    longestTrain: 80,
    trailDots: 30,
    trailRows: 2,
    rowSleepers: 5,
  };
  return { maze, seed, players, tuning };
}
