import { PUZZLES } from '../../../../src/app/robot-lab/campaign';
import { solve } from '../../../../src/domain/robot-lab/solver';

export default {
  setup: (seed) => PUZZLES[seed * 3],
  /** Ever more of the solution, so that the first attempts fail. */
  *commands(_round, puzzle) {
    const { program } = solve(puzzle);
    for (let length = 0; length <= program.length; length++) yield program.slice(0, length);
  },
  resultOf: (round) => ({ score: round.stars }),
};
