import { LIMITS } from '../limits';
import { Unreadable } from '../problem';
import { findHeaders, type Header } from './headers';
import { findLiteral } from './literals';
import { fencedBlocks, untabled } from './markdown';
import { isWords } from './words';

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

/** The lookbehind avoids quadratic backtracking on a long run of these characters. */
export const TRAILING_SEPARATORS = /(?<![,;\s])[,;\s]+$/;

/**
 * The lines from the first that holds anything to the last, without what a chat, a mail or a web page has added.
 * A header leaves a blank line.
 */
export function readLines(text: string): { lines: Line[]; headers: Header[]; name?: string; hasRival: boolean } {
  const texts = (text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text)
    .replace(/[\u200B\u2060\u00AD\uFEFF]|<\/?(pre|code)\b[^<>]{0,200}>/gi, '')
    .replace(/<br ?\/?>(\r?\n)?/gi, '\n')
    .replace(/\p{Zs}|&nbsp;|&#160;/gu, ' ')
    .split(/\r{0,2}\n|[\r\u2028\u2029\u0085]/);
  const literal = findLiteral(texts.join('\n'));
  if (literal) {
    refuseIfTall(literal.rows.length, literal.rows[0]?.number);
    const headers = findHeaders(texts.slice(0, MOST.lines).map((line, index) => ({ number: index + 1, text: line })));
    return { ...literal, lines: literal.rows.map(withinLimit), headers };
  }
  const isFilled = (line: string): boolean => /[^,;\s]/.test(line);
  const [first, last] = [texts.findIndex(isFilled), texts.findLastIndex(isFilled)];
  if (first < 0) throw new Unreadable({ code: 'empty' });
  refuseIfTall(last - first + 1, first + LIMITS.side + 1);

  const lines = texts
    .slice(first, last + 1)
    .map((line, index) => withinLimit({ number: first + index + 1, text: line }))
    .map((line) => ({ ...line, text: uncommented(line.text).trimEnd() }));
  const unescaped = lines.map(({ number, text }) => ({
    number,
    text: text.replaceAll('&gt;', '>').replaceAll('&lt;', '<').replaceAll('&amp;', '&'),
  }));
  const headers = findHeaders(unescaped);
  const [header] = headers;
  const all = header ? unescaped : lines;
  const [block = all, next = []] = fencedBlocks(all);
  const headed = new Set(headers.map(({ number }) => number));
  const bare = header ? withoutQuote(block, header.quote) : unsigned(unquoted(block));
  return {
    lines: untabled(singleSpaced(bare)).map((line) => (headed.has(line.number) ? { ...line, text: '' } : line)),
    headers,
    hasRival: next.length > 4 && next.length * 2 > block.length,
  };
}

/** Without a comment after a row. A `#` may be a wall, so words must follow it, and no second one. */
function uncommented(text: string): string {
  const at = text.includes(' //') ? text.indexOf(' //') : text.lastIndexOf(' # ');
  const [row, comment] = [text.slice(0, Math.max(0, at)).trimEnd(), text.slice(at + 1)];
  if (row === '' || isWords(row)) return text;
  const isComment =
    /[\]}"'],?$/.test(row) ||
    comment.startsWith('//') ||
    (!/[#|]$/.test(comment) && isWords(comment.replace(/\p{Lu}/gu, '')));
  return isComment ? row : text;
}

function refuseIfTall(count: number, line?: number): void {
  if (count > MOST.lines) throw new Unreadable({ code: 'too-tall', count }, { line, column: 1 });
}

function withinLimit(line: Line): Line {
  const { length } = line.text.replace(TRAILING_SEPARATORS, '');
  if (length > MOST.characters)
    throw new Unreadable({ code: 'too-wide', count: length }, { line: line.number, column: LIMITS.side + 1 });
  return { ...line, text: line.text.slice(0, MOST.characters) };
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
