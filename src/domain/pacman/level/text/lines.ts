import { LIMITS } from '../limits';
import { Unreadable } from '../problem';
import { findHeaders, type Header } from './headers';
import { findLiteral, type Literal } from './literals';

export interface Line {
  /** Counted from 1 in the user's file. */
  readonly number: number;
  readonly text: string;
  /** How much of the file's line stands before it. */
  readonly offset?: number;
}

/** Far more than any maze needs, however it is spaced or separated. */
const MOST = { lines: 8 * LIMITS.side, characters: 32 * LIMITS.side };
const DOS_END_OF_FILE = '\x1a';
const FENCE = /^[\s>]*(```+|~~~+(?=[a-z]*$))/;
/** The lookbehind avoids quadratic backtracking on a long run of these characters. */
export const TRAILING_SEPARATORS = /(?<![,;\s])[,;\s]+$/;

/**
 * The lines from the first that holds anything to the last, without what a chat, a mail or a web page has added.
 * A header leaves a blank line.
 */
export function readLines(text: string): { lines: Line[]; headers: Header[]; literal?: Literal } {
  const texts = (text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text)
    .replace(/[\u200B\u2060\u00AD\uFEFF]|<\/?(pre|code)\b[^<>]{0,200}>/gi, '')
    .replace(/<br ?\/?>(\r?\n)?/gi, '\n')
    .replace(/\p{Zs}|&nbsp;|&#160;/gu, ' ')
    .split(/\r{0,2}\n|[\r\u2028\u2029\u0085]/);
  const literal = findLiteral(texts.join('\n'));
  if (literal) {
    const headers = findHeaders(texts.slice(0, MOST.lines).map((line, index) => ({ number: index + 1, text: line })));
    return { lines: literal.rows.map(withinLimit), headers, literal };
  }
  const isFilled = (line: string): boolean => /[^,;\s]/.test(line);
  const [first, last] = [texts.findIndex(isFilled), texts.findLastIndex(isFilled)];
  if (first < 0) throw new Unreadable({ code: 'empty' });
  if (last - first >= MOST.lines)
    throw new Unreadable({ code: 'too-tall', count: last - first + 1 }, { line: first + LIMITS.side + 1, column: 1 });

  const lines = texts
    .slice(first, last + 1)
    .map((line, index) => withinLimit({ number: first + index + 1, text: line }))
    // A program's comment after a row.
    .map((line) => ({ ...line, text: line.text.replace(/(?<=[\]}"'],?)\s+(\/\/|# ).*/, '').trimEnd() }));
  const unescaped = lines.map(({ number, text }) => ({
    number,
    text: text.replaceAll('&gt;', '>').replaceAll('&lt;', '<').replaceAll('&amp;', '&'),
  }));
  const headers = findHeaders(unescaped);
  const [header] = headers;
  if (!header) return { lines: untabled(singleSpaced(unsigned(unquoted(unfenced(lines))))), headers };
  const headed = new Set(headers.map(({ number }) => number));
  return {
    lines: untabled(singleSpaced(withoutQuote(unfenced(unescaped), header.quote))).map((line) =>
      headed.has(line.number) ? { ...line, text: '' } : line,
    ),
    headers,
  };
}

function withinLimit(line: Line): Line {
  const { length } = line.text.replace(TRAILING_SEPARATORS, '');
  if (length > MOST.characters)
    throw new Unreadable({ code: 'too-wide', count: length }, { line: line.number, column: LIMITS.side + 1 });
  return { ...line, text: line.text.slice(0, MOST.characters) };
}

/** A Markdown table as cells between tabs. Its marks are walls too, so each cell must hold just one symbol. */
function untabled(lines: Line[]): Line[] {
  const [head, rule, ...body] = lines.filter(({ text }) => text.includes('|'));
  const cellsOf = (text: string): string =>
    text.replace(/\\\S|[|`]/g, (mark) => ({ '|': '\t', '`': ' ' })[mark] ?? ` ${mark[1]}`);
  const isTable =
    head &&
    /^[\s|:-]+$/.test(rule?.text ?? '') &&
    /-[ :]*\|[ :]*-/.test(rule?.text ?? '') &&
    body.length > 0 &&
    body.every(({ text }) =>
      cellsOf(text)
        .split('\t')
        .every((cell) => /^(.?|-?\d+)$/u.test(cell.trim())),
    );
  if (!isTable) return lines;
  return lines.map((line) => ({ ...line, text: line === rule ? '' : cellsOf(line.text).trimEnd() }));
}

/** What stands between code fences. The talk around them is no part of the maze. */
function unfenced(lines: readonly Line[]): readonly Line[] {
  const start = lines.findIndex(({ text }) => FENCE.test(text));
  if (start < 0) return lines;
  const end = lines.findIndex(({ text }, index) => index > start && /(```|^[\s>]*~~~+)$/.test(text));
  const block = end < 0 && start === lines.length - 1 ? lines : lines.slice(start, end < 0 ? undefined : end + 1);
  return block.map(({ number, text }) => ({
    number,
    // A word after the fence names a language, unless it is the top wall.
    text: /^[\s>]*(```+|~~~+)(?!x+$)[a-z]*$/.test(text) ? '' : text.replace(/(?<!`)```+/g, ''),
  }));
}

/** Removes a mail's `>` marks. Spaces take their place, so that errors keep their column numbers. */
function unquoted(lines: readonly Line[]): readonly Line[] {
  const filled = lines.filter(({ text }) => text !== '');
  const quoted = filled.filter(({ text }) => /^ *>/.test(text));
  if (quoted.length * 2 <= filled.length) return lines;
  return lines.map(({ number, text }) => ({
    number,
    text: /^ *>/.test(text) ? text.replace(/^[ >]+/, (marks) => ' '.repeat(marks.length)).trimEnd() : '',
  }));
}

/** Removes only the given marks, since a row may begin with a lane. A mail leaves out its space before such a row. */
function withoutQuote(lines: readonly Line[], quote: string): readonly Line[] {
  return lines.map(({ number, text }) => {
    const marks = [quote, quote.trimEnd()].find((each) => text.startsWith(each));
    return { number, text: marks === undefined ? '' : (' '.repeat(quote.length) + text.slice(marks.length)).trimEnd() };
  });
}

/** A chat puts the time and the sender before a message's first line, which may be the top wall. */
function unsigned(lines: readonly Line[]): readonly Line[] {
  const [first, second] = lines;
  const wall = /: ((\S)\2{3,}|[-+|X]{4,})$/.exec(first?.text ?? '')?.[1];
  return first && wall && wall.length === second?.text.length ? lines.with(0, { ...first, text: wall }) : lines;
}

/** Pasting from a web page can make a paragraph of every row. */
function singleSpaced(lines: readonly Line[]): Line[] {
  const filled = lines.filter(({ text }) => text !== '');
  const isDoubled = filled.every((line, index) => filled[index + 1]?.number !== line.number + 1);
  return isDoubled ? filled : [...lines];
}
