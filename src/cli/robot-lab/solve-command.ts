import { faultOfSearch, readPuzzle } from '../../domain/robot-lab/admit-puzzle';
import { PUZZLE_LIMITS } from '../../domain/robot-lab/puzzle-file';
import { solve } from '../../domain/robot-lab/solver';
import faultWords from '../../locales/en/play/puzzles-faults';
import { type Command, oneFile, Refusal, readArguments } from '../command';
import { readFileUpTo } from '../files';
import { messageOfFault } from './fault-words';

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

    const reading = readPuzzle(readFileUpTo(file, PUZZLE_LIMITS.bytes));
    if (reading.unknownKeys)
      console.error(`trio-arcade: ${file}: ${faultWords['unknown-keys'].split('{keys}').join(reading.unknownKeys)}`);
    if ('fault' in reading) throw refusal(messageOfFault(reading.fault));
    const result = solve(reading.puzzle);
    if (result.outcome !== 'solved') throw refusal(messageOfFault(faultOfSearch(result)));
    const { program } = result;
    return values.json
      ? JSON.stringify({ par: program.length, program })
      : [`Par ${program.length}`, ...program].join('\n');
  },
};
