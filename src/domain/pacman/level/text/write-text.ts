import { needsJourney } from '../journey-tiles';
import { BLANK, JOURNEY_SYMBOLS, LEGENDS } from '../legend';
import { fingerprint, type Maze, type TileKind } from '../maze';
import { readLevel } from '../read-level';
import { PLAYER_TWO_HEADER, PLAYER_TWO_SYMBOL, RULES_HEADER } from './headers';

const SYMBOLS = new Map(
  [...LEGENDS['level.txt'], ...JOURNEY_SYMBOLS, ...PLAYER_TWO_SYMBOL]
    .reverse()
    .map(([symbol, kind]): [TileKind, string] => [kind, symbol]),
);

/** A level.txt, in the plainest form that reads back as the same maze. */
export function writeLevelText(maze: Maze): string {
  const { name, width, height, cells } = maze;
  const grid = Array.from({ length: height }, (_, y) => {
    const row = cells.slice(y * width, (y + 1) * width).map((kind) => SYMBOLS.get(kind) ?? BLANK);
    return `${row.join('').trimEnd()}\n`;
  }).join('');
  const headers =
    (needsJourney(maze) ? `${RULES_HEADER}\n` : '') + (cells.includes('player-2') ? `${PLAYER_TWO_HEADER}\n` : '');
  const titled = (name && `${name}\n`) + headers;
  const labelled = (name && `Name: ${name}\n`) + headers;
  const readsBack = (text: string): boolean => {
    const { draft } = readLevel(text);
    return draft?.name === name && fingerprint(draft) === fingerprint(maze);
  };
  return (
    [`${titled && `${titled}\n`}${grid}`, `${labelled}${grid}`].find(readsBack) ??
    `${labelled}size ${width}x${height}\n${grid}`
  );
}
