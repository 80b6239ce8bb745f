import { journeySetup } from '../../../../src/domain/pacman/journey/setup';
import { mazeOf } from '../../../support/mazes';
import { botDriver, playersFor } from './maze-driver';

/** Every one of Journey's things, and a boss that the bot cannot outlast. */
const MAZE = mazeOf([
  'Rules: journey',
  'XXXXXXX@XXXXX',
  'X*..a.>>.1.pX',
  'X.XzzXXXXXX.X',
  'X...A..g..K.X',
  'X.XXXXXzXXX.X',
  'X1..G.......X',
  'XXXXXXXXXXXXX',
]);

const driver = botDriver(500);

export default {
  ...driver,
  notState: [...driver.notState, 'reversed'],
  setup: (seed, difficulty) => journeySetup(MAZE, difficulty, seed, playersFor(seed)),
};
