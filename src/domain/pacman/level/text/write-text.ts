import { BLANK, LEGENDS } from '../legend';
import { fingerprint, type Maze, type TileKind } from '../maze';
import { readLevel } from '../read-level';

const SYMBOLS = new Map(
  [...LEGENDS['level.txt']].reverse().map(([symbol, kind]): [TileKind, string] => [kind, symbol]),
);

/** A level.txt, in the plainest form that reads back as the same maze. */
export function writeLevelText(maze: Maze): string {
  const { name, width, height, cells } = maze;
  const grid = Array.from({ length: height }, (_, y) => {
    const row = cells.slice(y * width, (y + 1) * width).map((kind) => SYMBOLS.get(kind) ?? BLANK);
    return `${row.join('').trimEnd()}\n`;
  }).join('');
  const labelled = name && `Name: ${name}\n`;
  const readsBack = (text: string): boolean => {
    const { draft } = readLevel(text);
    return draft?.name === name && fingerprint(draft) === fingerprint(maze);
  };
  return (
    [`${name && `${name}\n\n`}${grid}`, `${labelled}${grid}`].find(readsBack) ??
    `${labelled}size ${width}x${height}\n${grid}`
  );
}
