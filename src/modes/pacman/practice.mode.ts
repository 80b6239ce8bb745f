import arcade from './arcade.mode';
import { resultOf } from './maze-mode';

/** Arcade's rules. A rewind leaves no trace in the run, so Practice is never official. */
const practice: typeof arcade = {
  ...arcade,
  id: 'practice',
  isPractice: true,
  judge: ({ run }, round) =>
    resultOf(round, run, { maze: round.setup.stageAt(0).maze, seed: run.seed }, () => 'practice'),
};

export default practice;
