import { secondsToTicks } from '../../core/ticks';
import { FIGURE_SIZE, ITEM_SIZE } from '../setup';

/** What Journey and Rush share. Lengths are in units, speeds in units a tick, and shares in percent. */
export interface TrainTuning {
  readonly pacmanSpeed: number;
  readonly ghostSpeed: number;
  /** How far past a junction a turn can still be taken. */
  readonly lateTurn: number;
  readonly figureSize: number;
  readonly itemSize: number;
  /** The side of the box in which a sleeper notices a player. */
  readonly sleeperSize: number;
  readonly powerTicks: number;
  /** Power lasts at least this long after each follower, so that a train can be eaten to its end. */
  readonly feastTicks: number;
  readonly safeTicks: number;
  /** How long an eaten ghost stays at home. */
  readonly restTicks: number;
  /** How long a sleeper that has woken is harmless. */
  readonly wakeTicks: number;
  /** The gap between a player on the move and the train, and between two followers. */
  readonly trainLead: number;
  readonly trainSpacing: number;
  /** A train's least speed, at which it closes in on a player who stands, and its greatest, as shares of the player's. */
  readonly trainClosing: number;
  readonly trainCatchUp: number;
  /** The share of their speed at which frightened ghosts move. */
  readonly frightenedSpeed: number;
  readonly dotPoints: number;
  readonly ghostPoints: number;
  /** The first follower is worth this, the second twice as much, the third three times. */
  readonly followerPoints: number;
}

export const TRAIN_TUNING = {
  lateTurn: 84,
  figureSize: FIGURE_SIZE,
  itemSize: ITEM_SIZE,
  // Together with a figure's, it reaches just over one cell.
  sleeperSize: 350,
  powerTicks: secondsToTicks(5),
  feastTicks: secondsToTicks(0.8),
  safeTicks: secondsToTicks(2),
  restTicks: secondsToTicks(8),
  wakeTicks: secondsToTicks(0.6),
  // On normal, a player can stand for over a second and a half, or turn back to a junction two cells behind.
  trainLead: 960,
  trainSpacing: 160,
  trainClosing: 33,
  trainCatchUp: 150,
  frightenedSpeed: 60,
  dotPoints: 10,
  ghostPoints: 200,
  followerPoints: 50,
} as const satisfies Partial<TrainTuning>;

export function percentOf(value: number, percent: number): number {
  return Math.round((value * percent) / 100);
}
