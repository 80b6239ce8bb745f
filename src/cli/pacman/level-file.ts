import { headerHint, valuesOf } from '../../app/pacman/level-words';
import { plainWords } from '../../app/words/fill-phrase';
import { type OwnLegend, plainSymbol } from '../../domain/pacman/level/legend';
import { LIMITS } from '../../domain/pacman/level/limits';
import { TILE_KINDS, type TileKind } from '../../domain/pacman/level/maze';
import type { Problem } from '../../domain/pacman/level/problem';
import { type Reading, readLevelFile } from '../../domain/pacman/level/read-level';
import codeWords from '../../locales/en/play/codes';
import problemWords from '../../locales/en/play/maze-problems';
import { wrongUsage } from '../command';
import { readFileUpTo } from '../files';

export const LEGEND_USAGE = '[--symbol S=MEANING]... [--other MEANING]';
export const LEGEND_OPTIONS = { symbol: { type: 'string', multiple: true }, other: { type: 'string' } } as const;

function readMeaning(text: string): TileKind {
  const meaning = TILE_KINDS.find(
    (each) =>
      each ===
      text
        .trim()
        .toLowerCase()
        .replace(/^pacman$/, 'player'),
  );
  if (!meaning) throw wrongUsage(`${JSON.stringify(text)} is no meaning. Use one of ${TILE_KINDS.join(', ')}.`);
  return meaning;
}

export function readLegend({ symbol = [], other }: { symbol?: string[]; other?: string }): OwnLegend {
  const symbols = new Map<string, TileKind>();
  for (const pair of symbol) {
    // Splits at the last `=`, since the symbol may itself be one.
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

const say = plainWords<typeof codeWords & typeof problemWords>({ ...codeWords, ...problemWords }, 'en');

export function messageOf(problem: Problem): string {
  const values = valuesOf(problem);
  const text = say(problem.code, { ...values, symbol: `"${values.symbol}"` });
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
      `${file}: note: MEANING is one of ${TILE_KINDS.join(', ')}. --other MEANING covers all remaining symbols.`,
    );
  if (problems.some(({ code }) => code === 'is-replay')) lines.push(`${file}: note: Use trio-arcade replay verify.`);
  const hint = headerHint(problems);
  if (hint) lines.push(`${file}: note: ${say(hint)}`);
  return lines;
}
