import { type Codec, fields, oneOf, whole } from '../../core/codec';
import { SEED } from '../../core/replay-code';
import type { JourneyTuning } from '../journey/setup';
import { MAZE_V2 } from '../level/maze-code';
import type { Run } from '../runs';
import { playable, RUN } from '../runs-v1';
import type { RushTuning } from '../rush/setup';
import type { TrainSetup } from './train-round';
import type { TrainTuning } from './tuning';

// Version 1 of the formats for Journey and Rush. Once it is released, change nothing here, and add a version instead.

export interface TrainRun<Tuning extends TrainTuning> extends Run {
  readonly setup: TrainSetup<Tuning>;
}

// The upper bounds keep a made-up replay from stalling whoever checks it.
const SPEED = whole(1, 60);
const PERCENT = whole(1, 400);
const TICKS = whole(1, 3600);
const LENGTH = whole(1, 2400);
const POINTS = whole(0, 10_000);
const FEW = whole(1, 99);

// biome-ignore format: a table
const TRAIN = {
  pacmanSpeed: SPEED, ghostSpeed: SPEED, lateTurn: whole(0, 119), figureSize: whole(1, 240), itemSize: whole(1, 240), sleeperSize: whole(1, 720),
  powerTicks: TICKS, feastTicks: TICKS, safeTicks: TICKS, restTicks: TICKS, wakeTicks: TICKS,
  trainLead: LENGTH, trainSpacing: LENGTH, trainClosing: PERCENT, trainCatchUp: PERCENT, frightenedSpeed: PERCENT,
  dotPoints: POINTS, ghostPoints: POINTS, followerPoints: POINTS,
};

function runWith<Tuning extends TrainTuning>(tuning: Codec<Tuning>): Codec<TrainRun<Tuning>> {
  const maze = playable(MAZE_V2);
  return fields<TrainRun<Tuning>>({
    setup: fields<TrainSetup<Tuning>>({ maze, seed: SEED, players: oneOf({ 0: 1, 1: 2 }), tuning }),
    ...RUN,
  });
}

// biome-ignore format: a table
export const JOURNEY_V1 = runWith(fields<JourneyTuning>({
  ...TRAIN,
  hearts: FEW, laneSpeed: PERCENT, boostSpeed: PERCENT, boostTicks: TICKS, darkSpeed: PERCENT, duskTicks: TICKS, greenPillTick: TICKS, regrowTicks: TICKS,
  bossTrain: FEW, bossPoints: POINTS, bossSize: whole(1, 720), bossHits: FEW, bossSight: FEW, bossChargeSpeed: whole(1, 600), bossAnger: whole(0, 50),
  bossWarnTicks: TICKS, bossDazedTicks: TICKS, bossHurtTicks: TICKS, bossCalmTicks: TICKS,
}));

// biome-ignore format: a table
export const RUSH_V1 = runWith(fields<RushTuning>({
  ...TRAIN,
  roundTicks: whole(1, 18_000), chainDots: FEW, topMultiplier: whole(1, 20), chainTicks: TICKS, speedGain: whole(0, 20), stunTicks: TICKS,
  pillTicks: TICKS, bonusPoints: POINTS, alertSize: LENGTH, slowTicks: TICKS, slowSpeed: PERCENT, longestTrain: whole(1, 200),
  trailDots: FEW, trailRows: whole(0, 8), rowSleepers: whole(1, 12),
}));
