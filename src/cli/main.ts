#!/usr/bin/env node

import { version } from '../../package.json';
import { type Command, Refusal, wrongUsage } from './command';
import { diceCommand } from './dice-duel/dice-command';
import { print } from './files';
import { packCommand } from './pack-command';
import { checkCommand } from './pacman/check-command';
import { convertCommand } from './pacman/convert-command';
import { generateCommand } from './pacman/generate-command';
import { generatePuzzleCommand } from './robot-lab/generate-command';
import { solveCommand } from './robot-lab/solve-command';
import { exportCommand } from './site/export-command';
import { serveCommand } from './site/serve-command';
import { verifyCommand } from './verify-command';

const COMMANDS: readonly Command[] = [
  serveCommand,
  exportCommand,
  diceCommand,
  solveCommand,
  generatePuzzleCommand,
  checkCommand,
  convertCommand,
  generateCommand,
  packCommand,
  verifyCommand,
];

function help(commands: readonly Command[]): string {
  const entries = commands.map(
    ({ words, usage, summary }) => `  trio-arcade ${words.join(' ')} ${usage}\n      ${summary}`,
  );
  return ['Usage:', ...entries, '  trio-arcade --help | --version'].join('\n');
}

function run(args: string[]): string | Promise<string> {
  const command = COMMANDS.find(({ words }) => words.every((word, index) => args[index] === word));
  if (args.includes('--help') || args.includes('-h')) return help(command ? [command] : COMMANDS);
  if (args.includes('--version')) return version;
  if (command) return command.run(args.slice(command.words.length));
  if (args[0] === undefined || args[0].startsWith('-')) return serveCommand.run(args);
  const family = COMMANDS.filter(({ words }) => words[0] === args[0]);
  if (family.length > 0 && args.length === 1) throw wrongUsage(`${args[0]} needs a second word.\n${help(family)}`);
  throw wrongUsage(`Unknown command ${JSON.stringify(args.slice(0, 2).join(' '))}.\n${help(COMMANDS)}`);
}

function fail(error: unknown): Promise<void> | void {
  if (!(error instanceof Refusal)) throw error;
  process.exitCode = error.exitStatus;
  return error.report ? print(error.report).catch(fail) : console.error(`trio-arcade: ${error.message}`);
}

try {
  await print(await run(process.argv.slice(2)));
} catch (error) {
  await fail(error);
}
