import { randomInt } from 'node:crypto';
import { type ParseArgsConfig, parseArgs } from 'node:util';

export interface Command {
  /** The words that call it: `['robot', 'solve']`. */
  readonly words: readonly string[];
  readonly usage: string;
  readonly summary: string;
  /** Returns what to print. */
  run(args: string[]): string | Promise<string>;
}

/** A fault of the user's, shown without a stack trace. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** 1 for input that is refused, 2 for wrong usage. */
    readonly exitStatus: 1 | 2,
    /** A report that goes to standard output in place of the message. */
    readonly report?: string,
  ) {
    super(message);
  }
}

export function wrongUsage(message: string): Refusal {
  return new Refusal(message, 2);
}

/** `parseArgs`, with its complaints as wrong usage, and with negative numbers taken for values and not for options. */
export function readArguments<Config extends ParseArgsConfig>(
  args: readonly string[],
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  const joined: string[] = [];
  for (const arg of args) {
    if (/^-[\d.]/.test(arg) && /^--[^=]+$/.test(joined.at(-1) ?? '')) joined.push(`${joined.pop()}=${arg}`);
    else joined.push(arg);
  }
  try {
    return parseArgs<Config>({ ...config, args: joined });
  } catch (error) {
    throw wrongUsage(error instanceof Error ? error.message : String(error));
  }
}

/** Undefined for anything but plain digits, with or without a sign. */
export function wholeNumber(text: string): number | undefined {
  return /^[+-]?\d+$/.test(text.trim()) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}

export function oneFile([file, ...more]: readonly string[], complaint: string): string {
  if (file === undefined || more.length > 0) throw wrongUsage(complaint);
  return file;
}

/** Without `--seed`, one that is short enough to pass on. */
export function readSeed(text = String(randomInt(1, 1_000_000))): number {
  const seed = wholeNumber(text);
  if (seed === undefined) throw wrongUsage(`--seed must be a whole number, not ${JSON.stringify(text)}.`);
  return seed;
}
