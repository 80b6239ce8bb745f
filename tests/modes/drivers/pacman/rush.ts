import { RUSH_LEVELS } from '../../../../src/app/pacman/rush/levels';
import { rushSetup } from '../../../../src/domain/pacman/rush/setup';
import { botDriver, playersFor } from './maze-driver';

const driver = botDriver(Infinity);

export default {
  ...driver,
  notState: [...driver.notState, 'reversed'],
  setup(seed, difficulty) {
    const usual = rushSetup(RUSH_LEVELS[0].maze, difficulty, seed, playersFor(seed));
    return { ...usual, tuning: { ...usual.tuning, roundTicks: 900, pillTicks: 200, chainDots: 8, trailDots: 12 } };
  },
};
