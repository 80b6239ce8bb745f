import type { MergeRule } from '../saves/merge';
import { PUZZLES } from './campaign';
import { solutionIn, withSolution } from './programs';

/** Only one working row can stay, and in a save of the first release the other may be the better solution. */
const mergeSolutions: MergeRule = (merged, own, other) =>
  PUZZLES.reduce(
    (save, puzzle) => withSolution(save, puzzle, solutionIn(own, puzzle), solutionIn(other, puzzle)),
    merged,
  );

export default mergeSolutions;
