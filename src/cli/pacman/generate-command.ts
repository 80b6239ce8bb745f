import { generateMaze, SMALLEST_SIZE, USUAL_SIZE } from '../../domain/pacman/level/generator';
import { LIMITS } from '../../domain/pacman/level/limits';
import { writeLevelText } from '../../domain/pacman/level/text/write-text';
import { type Command, readArguments, readSeed, wholeNumber, wrongUsage } from '../command';

export const generateCommand: Command = {
  words: ['level', 'generate'],
  usage: '[--seed N] [--width W] [--height H]',
  summary: 'Prints a new maze as a level.txt. Its title holds its seed.',
  run(args) {
    const text = { type: 'string' } as const;
    const { values } = readArguments(args, { options: { seed: text, width: text, height: text } });
    const seed = readSeed(values.seed);
    const side = (name: 'width' | 'height'): number => {
      const length = wholeNumber(values[name] ?? String(USUAL_SIZE[name])) ?? 0;
      if (length >= SMALLEST_SIZE[name] && length <= LIMITS.side) return length;
      throw wrongUsage(
        `--${name} must be a whole number from ${SMALLEST_SIZE[name]} to ${LIMITS.side}, not ${JSON.stringify(values[name])}.`,
      );
    };
    return writeLevelText(generateMaze(seed, { width: side('width'), height: side('height') }));
  },
};
