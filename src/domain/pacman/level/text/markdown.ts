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

/** Bars and dashes are walls too, so each cell must hold just one symbol, under a table's rule or between spaces. */
function rowsOfTable(block: readonly Line[], neighbours: readonly (Line | undefined)[]): Line[] {
  const [head, rule, ...body] = block;
  if (!head || !rule || body.length === 0) return [];
  const hasSymbols = ({ text }: Line): boolean =>
    cellsOf(text)
      .split('\t')
      .every((cell) => /^(.?|-?\d+)$/u.test(cell.trim()));
  if (/^[\s|:-]+$/.test(rule.text) && /-[ :]*\|[ :]*-/.test(rule.text))
    return body.every(hasSymbols) ? [head, ...body] : [];
  const standsAlone = neighbours.every((line) => !line?.text || isWords(line.text));
  return standsAlone && block.every((line) => hasSymbols(line) && /^ *(\| +([^\s|]+ +)?){3,}\|$/.test(line.text))
    ? [...block]
    : [];
}

/** The first table of symbols, as cells between tabs. Any other table is left out. */
export function untabled(lines: Line[]): Line[] {
  const hasBar = (at: number): boolean => lines[at]?.text.includes('|') ?? false;
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (hasBar(end)) end++;
    const rows = new Set(rowsOfTable(lines.slice(start, end), [lines[start - 1], lines[end]]));
    if (rows.size > 0)
      return lines.map((line, at) =>
        hasBar(at) ? { ...line, text: rows.has(line) ? cellsOf(line.text).trimEnd() : '' } : line,
      );
  }
  return lines;
}
