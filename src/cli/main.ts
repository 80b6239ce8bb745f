#!/usr/bin/env node
import { version } from '../../package.json';
import { type Command, Refusal, wrongUsage } from './command';
import { diceCommand } from './dice-duel/dice-command';
import { solveCommand } from './robot-lab/solve-command';

const COMMANDS: readonly Command[] = [diceCommand, solveCommand];

function help(commands: readonly Command[]): string {
  const entries = commands.map(
    ({ words, usage, summary }) => `  trio-arcade ${words.join(' ')} ${usage}\n      ${summary}`,
  );
  return ['Usage:', ...entries, '  trio-arcade --help | --version'].join('\n');
}

function run(args: string[]): string {
  const command = COMMANDS.find(({ words }) => words.every((word, index) => args[index] === word));
  if (args.includes('--help') || args.includes('-h')) return help(command ? [command] : COMMANDS);
  if (args.includes('--version')) return version;
  if (command) return command.run(args.slice(command.words.length));
  const complaint =
    args.length === 0 ? 'Name a command.' : `Unknown command ${JSON.stringify(args.slice(0, 2).join(' '))}.`;
  throw wrongUsage(`${complaint}\n${help(COMMANDS)}`);
}

try {
  // Unlike a plain write, `console.log` does not mind a reader that stops early, such as `head`.
  console.log(run(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(`trio-arcade: ${error.message}`);
  process.exitCode = error.exitStatus;
}
