import { LEVEL_WORDS, valuesOf } from '../../app/level-words';
import { type OwnLegend, plainSymbol } from '../../domain/level/legend';
import { LIMITS } from '../../domain/level/limits';
import { MEANINGS, type Meaning } from '../../domain/level/maze';
import type { Problem } from '../../domain/level/problem';
import { type Reading, readLevelFile } from '../../domain/level/read-level';
import { wrongUsage } from '../command';
import { readFileUpTo } from '../files';

export const LEGEND_USAGE = '[--symbol S=MEANING]... [--other MEANING]';
export const LEGEND_OPTIONS = { symbol: { type: 'string', multiple: true }, other: { type: 'string' } } as const;

function readMeaning(text: string): Meaning {
  const meaning = MEANINGS.find(
    (each) =>
      each ===
      text
        .trim()
        .toLowerCase()
        .replace(/^pacman$/, 'player'),
  );
  if (!meaning) throw wrongUsage(`${JSON.stringify(text)} is no meaning. Use one of ${MEANINGS.join(', ')}.`);
  return meaning;
}

export function readLegend({ symbol = [], other }: { symbol?: string[]; other?: string }): OwnLegend {
  const symbols = new Map<string, Meaning>();
  for (const pair of symbol) {
    // At the last one, since the symbol may itself be `=`.
    const at = pair.lastIndexOf('=');
    if (at < 1) throw wrongUsage(`--symbol takes S=MEANING, such as --symbol 1=wall, and not ${JSON.stringify(pair)}.`);
    const [name, meaning] = [plainSymbol(pair.slice(0, at)), readMeaning(pair.slice(at + 1))];
    if ((symbols.get(name) ?? meaning) !== meaning)
      throw wrongUsage(`The symbol ${JSON.stringify(name)} is given two meanings.`);
    symbols.set(name, meaning);
  }
  return { symbols, other: other === undefined ? undefined : readMeaning(other) };
}

export function openLevel(file: string, legend: OwnLegend): Reading {
  return readLevelFile(readFileUpTo(file, LIMITS.bytes), legend);
}

export function messageOf(problem: Problem): string {
  const values: Record<string, string | number> = valuesOf(problem);
  const text = LEVEL_WORDS.en[problem.code].replace(/\{(\w+)\}/g, (_, name) =>
    name === 'symbol' ? `"${values.symbol}"` : String(values[name]),
  );
  const where = problem.tile && problem.cells?.length !== 0 ? `At tile ${problem.tile.x}, ${problem.tile.y}: ` : '';
  if (problem.code !== 'unknown-symbol') return where + text;
  const times = problem.count === 1 ? 'once' : `${problem.count} times`;
  return `${where}${text} It stands ${times}. Replace it, or say what it means: --symbol '${values.symbol}=MEANING'.`;
}

/** One line for each, as a compiler writes them. */
export function listProblems(file: string, problems: readonly Problem[]): string[] {
  const lines = problems.map(
    (problem) =>
      `${[file, problem.line, problem.column].filter(Boolean).join(':')}: ${problem.severity}: ${messageOf(problem)}`,
  );
  if (problems.some(({ code }) => code === 'unknown-symbol'))
    lines.push(
      `${file}: note: MEANING is one of ${MEANINGS.join(', ')}. --other MEANING covers all remaining symbols.`,
    );
  return lines;
}
