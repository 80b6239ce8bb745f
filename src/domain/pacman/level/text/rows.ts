import { BLANK, plainSymbol } from '../legend';
import { commonest } from './commonest';
import { type Line, TRAILING_SEPARATORS } from './lines';
import { isRule, isWords } from './words';

export interface Token {
  readonly symbol: string;
  /** Counted from 1 in the user's file. */
  readonly column: number;
}

export interface Row extends Line {
  /** Without the blank ones at the end. */
  readonly tokens: readonly Token[];
}

export interface Table {
  readonly rows: readonly Row[];
  /** False where each character is a cell. */
  readonly isSeparated: boolean;
}

const SHORT = /^(.?|[-−]?\d{1,10}(\.0+)?)$/u;

/** Two letters that cannot stand side by side in a maze. */
const WORD = { plain: /(?![xgp]{2})\p{L}\p{L}/iu, headed: /(?![xgpzabcvk]{2})\p{L}\p{L}/iu };

/** Splits lines into cells: at a spreadsheet's separator, at spaces, or else at every character. */
export function readRows(lines: readonly Line[], hasHeader: boolean): Table {
  const filled = withoutNotes(lines.map(({ text }) => text.trim().replace(TRAILING_SEPARATORS, '')));
  const separator = ['\t', ';', ','].find((mark) => separates(mark, filled));
  const split = separator ? splitAt(separator) : spacedSplitter(lines, filled, hasHeader ? WORD.headed : WORD.plain);
  const hasEmptyColumns = lines.filter(({ text }) => /[,;]$/.test(text)).length * 2 > filled.length;
  const rows = lines.map((line) => {
    // What is left of a program around its list of rows, and Excel's note of the separator.
    const text = /^([\s[\]{}();,]+|"?sep=.?"?)$/.test(line.text) ? '' : line.text;
    const tokens = split ? split(text) : characters(hasEmptyColumns ? text.replace(TRAILING_SEPARATORS, '') : text);
    return { ...line, tokens: tokens.slice(0, tokens.findLastIndex(({ symbol }) => symbol !== BLANK) + 1) };
  });
  return { rows, isSeparated: split !== undefined };
}

export function symbolsIn(rows: readonly Row[]): Set<string> {
  const symbols = new Set<string>();
  for (const { tokens } of rows) for (const { symbol } of tokens) symbols.add(symbol);
  return symbols;
}

/** However long a file's notes are, they have no say in how its rows are split. */
function withoutNotes(texts: readonly string[]): string[] {
  const isNote = (text = ''): boolean => isWords(text) && /^[#/;*]+ |^[^,;\t]*$|\p{L}{2} \p{L}{2}/u.test(text);
  // A rule with notes or nothing on both sides is no wall.
  const isFrame = (text: string, at: number): boolean =>
    isRule(text) && [texts[at - 1], texts[at + 1]].every((other) => !other || isNote(other) || isRule(other));
  const rows = texts.filter((text, at) => text !== '' && !isNote(text) && !isFrame(text, at));
  return rows.length > 1 ? rows : texts.filter(Boolean);
}

/**
 * Tells separators from commas that are maze symbols or typing errors: those vary in number from row to row, are
 * sparse, and leave their rows as long as the rows without any.
 */
function separates(mark: string, lines: readonly string[]): boolean {
  const marked = lines.filter((line) => line.includes(mark));
  const split = marked.map((line) => line.split(mark));
  const isShort = (cells: string[]): boolean => cells.every((cell) => SHORT.test(unwrapped(cell)));
  const lengths = new Set(marked.map(({ length }) => length));
  const alike = lines.filter((line) => !line.includes(mark) && line.length > 3 && lengths.has(line.length));
  if (alike.length > (split.every(isShort) ? 1 : 0)) return false;
  const counts = split.map(({ length }) => length).filter((count) => count > 2);
  const fitting = Math.max(commonest(counts).count, split.filter(isShort).length);
  return fitting >= 2 && fitting * 2 >= lines.length;
}

/** Without the quotes of a spreadsheet, or the apostrophe that keeps it from taking `+` or `=` for a formula. */
function unwrapped(cell: string): string {
  return cell
    .trim()
    .replace(/^=?["'“”](.*)["'“”]$/, '$1')
    .replace(/^'(?=[-+=@])/, '')
    .trim();
}

function splitAt(separator: string): (text: string) => Token[] {
  return (text) => {
    const bare = text.replace(
      /^([\s[{]*[[{])([^[\]{}]*)[\]}][\s\]},;]*$/,
      (_, open, cells) => ' '.repeat(open.length) + cells,
    );
    let column = 1;
    return bare.split(separator).map((cell) => {
      const token = { symbol: plainSymbol(unwrapped(cell)) || BLANK, column: column + Math.max(0, cell.search(/\S/)) };
      column += cell.length + 1;
      return token;
    });
  };
}

function words(text: string): Token[] {
  return [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => ({ symbol: plainSymbol(word), column: index + 1 }));
}

/** For a text whose cells have spaces between them, and whose other lines are words or a lone number. */
function spacedSplitter(
  lines: readonly Line[],
  filled: readonly string[],
  word: RegExp,
): ((text: string) => Token[]) | undefined {
  const isSpaced = (text: string): boolean =>
    /\S\s/.test(text) &&
    text
      .trim()
      .split(/\s+/)
      .every((each) => SHORT.test(each));
  const isProse = (text: string): boolean => /^\d{1,3}$|^\d+x\d+$|^[=_~-]+$/i.test(text) || word.test(text);
  const areNumbers =
    filled.filter((text) => /^[\d\s.−-]+$/.test(text) && /\d\s/.test(text) && isSpaced(text)).length >
    filled.length * 0.7;
  if (!areNumbers && !filled.every((text) => isSpaced(text) || isProse(text))) return undefined;
  const rows = lines
    .filter(({ text }) => isSpaced(text))
    .map(({ text }) => words(text))
    .filter(({ length }) => length > 2);
  if (rows.length < 3) return undefined;

  // Where symbols stand on every second column, a space among them is floor.
  const parity = (rows[0]?.[0]?.column ?? 0) % 2;
  const isAligned =
    rows.flat().every(({ symbol, column }) => symbol.length === 1 && column % 2 === parity) &&
    rows.some(([first, second]) => second?.column === (first?.column ?? 0) + 2);
  return (text) => {
    const tokens = words(text);
    if (!isAligned || tokens.some(({ symbol }) => symbol.length > 1)) return tokens;
    return characters(text).filter(({ column }) => column % 2 === parity);
  };
}

function characters(text: string): Token[] {
  // A row that a spreadsheet or a program has put in quotes.
  const [, indent = '', quoted] = /^(\s*)["']([^"']*)["'],?$/.exec(text) ?? [];
  const shift = quoted === undefined ? 1 : 2;
  return [...(quoted === undefined ? text : indent + quoted)].flatMap((symbol, index) => {
    const token = { symbol: symbol === '…' ? '.' : symbol, column: index + shift };
    // Chats and word processors join three dots into one character.
    return symbol === '…' ? [token, token, token] : token;
  });
}
