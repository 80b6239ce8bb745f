import type { Difficulty } from '../../core/difficulty';
import { secondsToTicks } from '../../core/ticks';
import type { Maze } from '../level/maze';
import type { PlayerCount } from '../round';
import type { TrainSetup } from '../train/train-round';
import { TRAIN_TUNING, type TrainTuning } from '../train/tuning';
import type { BossTuning } from './boss';

export interface JourneyTuning extends TrainTuning, BossTuning {
  readonly hearts: number;
  /** The player's speed on a lane, and for `boostTicks` after a lane or a warp, in percent. */
  readonly laneSpeed: number;
  readonly boostSpeed: number;
  readonly boostTicks: number;
  /** The ghosts' speed in the dark, in percent. */
  readonly darkSpeed: number;
  /** In a dark maze the ghosts wait this long, while the player finds their bearings. */
  readonly duskTicks: number;
  readonly greenPillTick: number;
  /** In a boss's maze, pills grow back after this long without power. */
  readonly regrowTicks: number;
  /** The followers that it takes to hurt a boss that charges into them. */
  readonly bossTrain: number;
  readonly bossPoints: number;
}

export type JourneySetup = TrainSetup<JourneyTuning>;

const BY_DIFFICULTY = {
  easy: { hearts: 5, pacmanSpeed: 21, ghostSpeed: 10, bossWarnTicks: 66, darkSpeed: 140 },
  normal: { hearts: 3, pacmanSpeed: 25, ghostSpeed: 14, bossWarnTicks: 54, darkSpeed: 145 },
  hard: { hearts: 1, pacmanSpeed: 31, ghostSpeed: 20, bossWarnTicks: 42, darkSpeed: 130 },
} as const;

export function journeySetup(maze: Maze, difficulty: Difficulty, seed: number, players: PlayerCount = 1): JourneySetup {
  const tuning: JourneyTuning = {
    ...TRAIN_TUNING,
    ...BY_DIFFICULTY[difficulty],
    laneSpeed: 180,
    boostSpeed: 130,
    boostTicks: secondsToTicks(1.2),
    duskTicks: secondsToTicks(1.5),
    greenPillTick: secondsToTicks(8),
    regrowTicks: secondsToTicks(3),
    bossTrain: 3,
    bossPoints: 1000,
    bossSize: 200,
    bossHits: 3,
    bossSight: 9,
    bossChargeSpeed: 330,
    bossAnger: 15,
    bossDazedTicks: secondsToTicks(2.5),
    bossHurtTicks: secondsToTicks(3),
    bossCalmTicks: secondsToTicks(1.5),
  };
  return { maze, seed, players, tuning };
}
