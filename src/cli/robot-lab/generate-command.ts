import { DIFFICULTIES } from '../../domain/core/difficulty';
import { generatePuzzle } from '../../domain/robot-lab/generator';
import { finish } from '../../domain/robot-lab/search';
import { writePuzzleFile } from '../../domain/robot-lab/write-puzzle-file';
import { type Command, readArguments, readSeed, wrongUsage } from '../command';

export const generatePuzzleCommand: Command = {
  words: ['robot', 'generate'],
  usage: '[--seed N] [--difficulty easy|normal|hard]',
  summary: 'Prints a puzzle of Endless as a puzzle file, with its par. Its title holds its seed.',
  run(args) {
    const { values } = readArguments(args, {
      options: { seed: { type: 'string' }, difficulty: { type: 'string', default: 'normal' } },
    });
    const seed = readSeed(values.seed);
    const difficulty = DIFFICULTIES.find((each) => each === values.difficulty.toLowerCase());
    if (!difficulty)
      throw wrongUsage(`--difficulty must be easy, normal or hard, not ${JSON.stringify(values.difficulty)}.`);
    return writePuzzleFile({ ...finish(generatePuzzle(seed, difficulty)), title: `Endless ${difficulty} ${seed}` });
  },
};
