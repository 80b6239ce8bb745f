// A symmetric maze as a lattice of corridors around blocks of wall. Blocks that belong to one piece lose the corridor
// between them. No junction can be left with a single way out, so there is never a dead end.
import { type Cell, type Grid, type Maze, mirrorOf, pointOf, type TileKind } from './maze';

/** Pieces with a meaning of their own. Any other number is an ordinary piece of wall. */
export const PIECE = { outside: -1, house: -2 } as const;

export interface Lattice extends Grid {
  /** Where corridors may run. The columns are those of the left half. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** For each row of blocks, the piece of each block from the left edge to the middle. */
  readonly pieces: readonly (readonly number[])[];
  /** Which of the rows lead out through the side walls. */
  readonly tunnels: readonly number[];
}

/** The cells for one pill of the left half, across and down. */
const PILL_ROOM = { x: 16, y: 12 };

export function buildMaze(lattice: Lattice, name: string): Maze {
  const { width, height, columns, rows, pieces, tunnels } = lattice;
  const cells = Array<TileKind>(width * height).fill('wall');
  const middle = (width - 1) >> 1;
  const fill = (kind: TileKind, left = 0, top = 0, right = middle, bottom = top): void => {
    for (let y = top; y <= bottom; y++) {
      for (let cell = y * width + left; cell <= y * width + right; cell++)
        cells[cell] = cells[mirrorOf(lattice, cell)] = kind;
    }
  };
  const pieceAt = (column: number, row: number): number => pieces[row]?.[column] ?? PIECE.outside;
  rows.forEach((y, row) => {
    columns.forEach((x, column) => {
      const piece = pieceAt(column, row);
      if (piece !== pieceAt(column, row - 1)) fill('dot', x, y, columns[column + 1]);
      if (piece !== pieceAt(column - 1, row)) fill('dot', x, y, x, rows[row + 1]);
    });
  });
  for (const y of tunnels.map((row) => rows[row] ?? 0))
    fill('floor', 0, y, cells.indexOf('dot', y * width) - y * width - 1);

  const houseRows = pieces.flatMap((blocks, row) => (blocks.includes(PIECE.house) ? row : []));
  const [first = 0, last = first] = [houseRows[0], houseRows.at(-1)];
  const [top = 0, bottom = 0, left = 0] = [
    rows[first],
    rows[last + 1],
    columns[pieces[first]?.indexOf(PIECE.house) ?? 0],
  ];
  fill('floor', left, top, middle, bottom);
  fill('wall', left + 1, top + 1, middle, bottom - 1);
  fill('floor', left + 2, top + 2, middle, bottom - 2);
  fill('door', middle, top + 1);
  cells[top * width + middle] = 'smart-ghost';
  const elbowRoom = middle - left - 2;
  for (const side of [-1, 0, 1]) cells[(top + 2) * width + middle + side * elbowRoom] = 'dumb-ghost';

  const start = rows.find((y) => y > bottom && cells[y * width + middle] === 'dot') ?? bottom;
  fill('floor', middle, start);
  cells[start * width + middle] = 'player';
  for (const pill of pillCells({ name, width, height, cells })) cells[pill] = cells[mirrorOf(lattice, pill)] = 'pill';
  return { name, width, height, cells };
}

/** The dots of the left half that lie nearest to an even spread, which begins at the edge. */
function pillCells(maze: Maze): Cell[] {
  const { width, height, cells } = maze;
  const [across, down] = [
    Math.max(1, Math.round(width / 2 / PILL_ROOM.x)),
    Math.max(2, Math.round(height / PILL_ROOM.y)),
  ];
  const dots = cells.flatMap((kind, cell) =>
    kind === 'dot' && cell % width < width / 2 ? { cell, ...pointOf(maze, cell) } : [],
  );
  return Array.from({ length: across * down }, (_, index) => {
    const [x, y] = [
      1 + ((index % across) * width) / 2 / across,
      2 + (Math.floor(index / across) * (height - 5)) / (down - 1),
    ];
    const gap = (dot: { x: number; y: number }): number => Math.abs(dot.x - x) + Math.abs(dot.y - y);
    return dots.reduce((best, dot) => (gap(dot) < gap(best) ? dot : best)).cell;
  });
}
