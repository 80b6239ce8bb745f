import { atOnce } from '../../domain/core/work';
import arcade from './arcade.mode';

/** Arcade's rules. A rewind leaves no trace in the run, so Practice is never official. */
const practice: typeof arcade = {
  ...arcade,
  id: 'practice',
  isPractice: true,
  standingOf: () => atOnce({ unofficial: 'practice' }),
};

export default practice;
