// A maze in a chat message or a README: between code fences, or as a table.
import type { Line } from './lines';
import { isWords } from './words';

const FENCE = /^[\s>]*(```+|~~~+(?=[a-z]*$))/;

/** What stands between each pair of code fences, the longest first. The talk around them is no part of the maze. */
export function fencedBlocks(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  let open: Line[] | undefined;
  for (const { number, text } of lines) {
    const closes = open && /(```|^[\s>]*~~~+)$/.test(text);
    if (!open && FENCE.test(text)) {
      open = [];
      blocks.push(open);
    }
    // A word after the fence names a language, unless it is the top wall.
    open?.push({ number, text: /^[\s>]*(```+|~~~+)(?!x+$)[a-z]*$/.test(text) ? '' : text.replace(/(?<!`)```+/g, '') });
    if (closes) open = undefined;
  }
  // A lone fence at the end closes what was copied without its opening.
  if (blocks.length === 1 && open?.length === 1) return [[...lines.slice(0, -1), ...open]];
  return blocks.sort((a, b) => b.length - a.length);
}

function cellsOf(text: string): string {
  return text.replace(/\\\S|[|`]/g, (mark) => ({ '|': '\t', '`': ' ' })[mark] ?? ` ${mark[1]}`);
}

function hasSymbols(text: string): boolean {
  return cellsOf(text)
    .split('\t')
    .every((cell) => /^(.?|-?\d+)$/u.test(cell.trim()));
}

/** The line under a table's head. `| - | - |` is a row of walls. */
function isRule(text: string): boolean {
  return /^[\s|:-]+$/.test(text) && /-[ :]*\|[ :]*-/.test(text) && !/^ *(\| - )+\|$/.test(text);
}

/**
 * A table as cells between tabs. Bars and dashes are walls too, so it takes a table's rule and mostly one symbol to a
 * cell, or else spaces around every cell.
 */
export function untabled(lines: Line[]): Line[] {
  const texts = lines.map(({ text }) => text).filter((text) => text !== '' && !isWords(text));
  const rows = texts.filter((text) => text.includes('|') && !isRule(text));
  const hasOtherRows = texts.some((text) => !text.includes('|') && text.length === rows[0]?.length);
  const isTable = texts.some(isRule)
    ? !hasOtherRows && rows.filter(hasSymbols).length * 2 > rows.length
    : texts.every((text) => hasSymbols(text) && /^ *(\| +([^\s|]+ +)?){3,}\|$/.test(text));
  if (!isTable || rows.length < 2) return lines;
  return lines.flatMap((line) => (isRule(line.text) ? [] : { ...line, text: cellsOf(line.text).trimEnd() }));
}
