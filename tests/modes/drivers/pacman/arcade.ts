import { arcadeSetup } from '../../../../src/domain/pacman/arcade/setup';
import { mazeOf } from '../../../support/mazes';
import { botDriver, playersFor } from './maze-driver';

/** Small, so that a round is short, and with a house, a tunnel and pills. */
const MAZE = mazeOf([
  'XXXXXXXXXXX',
  'X . . . . X',
  'X XXX=XXX X',
  '  XXGggXX  ',
  'X XXXXXXX X',
  'Xp .p*p. pX',
  'XXXXXXXXXXX',
]);

const HURRIED_GAME = { lives: 1, extraLifeAt: 200, breakTicks: 30, fullSpeed: 600, restTicks: 10, bonusTicks: 90 };
const HURRIED_LEVEL = { frightTicks: 150, waves: [20, 40, 20], patienceTicks: 60 };

export default {
  ...botDriver(300),
  offeredSetup(seed, difficulty) {
    const usual = arcadeSetup(() => MAZE, difficulty, seed, playersFor(seed));
    return { ...usual, tuning: { ...usual.tuning, ...HURRIED_GAME }, mazeSeed: 0 };
  },
  setup(seed, difficulty) {
    const usual = arcadeSetup(() => MAZE, difficulty, seed, playersFor(seed));
    return {
      ...usual,
      tuning: { ...usual.tuning, ...HURRIED_GAME },
      stageAt: (stage) => ({ maze: MAZE, table: { ...usual.stageAt(stage).table, ...HURRIED_LEVEL } }),
      mazeSeed: 0,
    };
  },
};
