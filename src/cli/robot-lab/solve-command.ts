import { PUZZLE_LIMITS, type PuzzleFault, readPuzzleFile } from '../../domain/robot-lab/puzzle-file';
import { solve } from '../../domain/robot-lab/solver';
import { type Command, oneFile, Refusal, readArguments } from '../command';
import { readFileUpTo } from '../files';

function explain(fault: PuzzleFault): string {
  switch (fault.code) {
    case 'too-large':
      return `The file is larger than ${PUZZLE_LIMITS.bytes / 1024} kB.`;
    case 'not-text':
      return 'This is not a text file.';
    case 'empty':
      return 'The file is empty.';
    case 'not-json':
      return `This is not valid JSON: ${fault.detail.replace(/\s+/g, ' ')}`;
    case 'not-one-puzzle':
      return 'The file must hold one puzzle: an object with "cards" and "tests", and not a list.';
    case 'missing-field':
      return `The field ${fault.field} is missing.`;
    case 'unknown-field':
      return `There is no field ${fault.field}.`;
    case 'wrong-field':
      return `The field ${fault.field} is wrong. ${fault.detail}`;
  }
}

export const solveCommand: Command = {
  words: ['robot', 'solve'],
  usage: 'FILE [--json]',
  summary: 'Finds the shortest program for a RobotLab puzzle, and with it the par.',
  run(args) {
    const { values, positionals } = readArguments(args, {
      options: { json: { type: 'boolean' } },
      allowPositionals: true,
    });
    const file = oneFile(positionals, 'robot solve takes one puzzle file.');
    const refusal = (reason: string): Refusal => new Refusal(`${file}: ${reason}`, 1);

    const reading = readPuzzleFile(readFileUpTo(file, PUZZLE_LIMITS.bytes));
    if ('fault' in reading) throw refusal(explain(reading.fault));
    const result = solve(reading.puzzle);
    if (result.outcome === 'unsolvable')
      throw refusal('The puzzle is unsolvable: no program of these cards passes every test.');
    if (result.outcome === 'gave-up') {
      throw refusal(
        `No solution: the puzzle is unsolvable with up to ${result.cardsTried} cards, where the search reached its limit.`,
      );
    }
    const { program } = result;
    return values.json
      ? JSON.stringify({ par: program.length, program })
      : [`Par ${program.length}`, ...program].join('\n');
  },
};
