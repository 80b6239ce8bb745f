import type { Legend } from './legend';
import type { Place } from './problem';

/** The part of a text that is the maze, without its title and margins. */
export interface Sheet {
  readonly title: string;
  readonly rows: readonly string[];
  /** Where the first row begins in the file. */
  readonly origin: Place;
}

const MAX_TITLE_LINES = 3;
const MAX_TITLE_LENGTH = 60;

export function readSheet(text: string, legend: Legend): Sheet {
  const lines = splitLines(text);
  const filled = lines.flatMap((line, index) => (line === '' ? [] : [index]));
  const heading = filled.slice(0, MAX_TITLE_LINES + 1);
  // A file that is all "title" is a maze in symbols that we do not know.
  const first = heading.find((index) => !isTitle(lines[index] ?? '', lines[index + 1] ?? '', legend)) ?? filled[0] ?? 0;
  const rows = lines.slice(first, (filled.at(-1) ?? -1) + 1);
  const indent = rows.reduce((least, row) => (row === '' ? least : Math.min(least, row.search(/\S/))), Infinity);
  return {
    title: tidyTitle(lines.slice(0, first).find((line) => line !== '') ?? ''),
    rows: rows.map((row) => row.slice(indent)),
    origin: { line: first + 1, column: rows.length > 0 ? indent + 1 : 1 },
  };
}

function splitLines(text: string): string[] {
  const DOS_END_OF_FILE = '\x1a';
  return (text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text)
    .replace(/^\uFEFF+/, '')
    .replaceAll('\u00A0', ' ')
    .split(/\r{0,2}\n|\r/)
    .map((line) => line.trimEnd());
}

/** A title has words in it. A top wall with a typing error must not pass for one, or the error would be skipped. */
function isTitle(line: string, below: string, legend: Legend): boolean {
  const symbols = [...line.replaceAll(' ', '')];
  const foreign = symbols.filter((symbol) => !legend.has(symbol));
  if (!foreign.some((symbol) => /[\p{L}\p{N}]/u.test(symbol))) return false;
  if (below === '') return true;
  if (/x{4}/i.test(line)) return false;
  const foreignShare = foreign.length / symbols.length;
  const isOneKind = new Set(foreign).size === 1;
  const fitsTheMaze = line.length === below.length && (foreignShare < 1 / 3 || isOneKind);
  return !fitsTheMaze && !(isOneKind && foreignShare < 1 / 4);
}

/** Drops the rules and comment marks that people draw around a title. */
function tidyTitle(line: string): string {
  const words = [...line.replace(/^[\s#/;=*+|~-]+/, '')].slice(0, MAX_TITLE_LENGTH).join('');
  return words.replace(/\s[\s#/=*+|~-]*$/, '');
}
