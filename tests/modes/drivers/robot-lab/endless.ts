import { generatePuzzle } from '../../../../src/domain/robot-lab/generator';
import { finish } from '../../../../src/domain/robot-lab/search';
import puzzles from './puzzles';

const made = new Map();

export default {
  ...puzzles,
  /** The contract asks for each setup many times. */
  setup(seed, difficulty) {
    const key = `${seed}/${difficulty}`;
    if (!made.has(key)) made.set(key, finish(generatePuzzle(seed, difficulty)));
    return structuredClone(made.get(key));
  },
};
