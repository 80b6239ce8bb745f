import { timeTrialSetup } from '../../../../src/domain/pacman/setup';
import { mazeOf } from '../../../support/mazes';
import { botDriver, playersFor } from './maze-driver';

/** The first pill lies beside the start, and ghosts that can then be eaten are in the way. */
const MAZE = mazeOf([
  'XXXXXXXXXXX',
  'X*p..g....X',
  'X.XXXXXXX.X',
  ' .X.G...X. ',
  'X.XXXXX.X.X',
  'X....g....X',
  'XXXXXXXXXXX',
]);

export default {
  ...botDriver(400),
  setup: (seed, difficulty) => ({
    ...timeTrialSetup(MAZE, difficulty, seed, playersFor(seed)),
    greenPillTick: 20,
    powerTicks: 150,
    mazeSeed: 0,
  }),
};
