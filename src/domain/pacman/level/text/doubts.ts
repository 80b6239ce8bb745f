import type { Problem } from '../problem';
import { type Row, symbolsIn, type Table } from './rows';
import { isWall } from './title';
import { isWords } from './words';

/** Warnings for where a text could be read another way. `maze` holds those of the table's rows that were taken. */
export function doubtsAbout(
  table: Table,
  maze: readonly Row[],
  isKnown: (symbol: string) => boolean,
  hasRival: boolean,
): Problem[] {
  const isPhrase = ({ text }: Row): boolean => isWords(text) || /\p{L}[\p{L}\d] [\p{L}\d]/u.test(text);
  const usual = symbolsIn(maze.filter((row) => !isPhrase(row)));
  const isStrange = (symbol: string): boolean => /[\p{L}\d]/u.test(symbol) && !usual.has(symbol) && !isKnown(symbol);
  const isNote = (row: Row): boolean =>
    isPhrase(row) && /\S \S/.test(row.text) && [...symbolsIn([row])].filter(isStrange).length > 2;
  const isGap = (row: Row): boolean => row.tokens.length === 0 || isNote(row);

  /** The line beyond an edge that is no wall, if it is as long as that edge and has the same ends. */
  const beyond = (edge: Row | undefined, step: number): Row | undefined => {
    const line = edge && table.rows[table.rows.indexOf(edge) + step];
    const outline = ({ tokens }: Row): string => `${tokens.length} ${tokens[0]?.symbol} ${tokens.at(-1)?.symbol}`;
    return line && !isWall(edge) && outline(line) === outline(edge) ? line : undefined;
  };

  const doubts = [
    ['several-grids', hasRival ? maze[0] : undefined],
    ['words-as-row', maze.find(isNote)],
    ['row-as-words', beyond(maze[0], -1) ?? beyond(maze.at(-1), 1)],
    [
      'cut-in-two',
      maze.find((row, y) => isGap(row) && isWall(maze[y - 1]) && isWall(maze.slice(y).find((each) => !isGap(each)))),
    ],
  ] as const;
  return doubts.flatMap(([code, row]) => (row ? { severity: 'warning', code, line: row.number, column: 1 } : []));
}
