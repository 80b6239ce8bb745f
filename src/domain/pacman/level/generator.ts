import { Random } from '../../core/random';
import { buildMaze, type Lattice, PIECE } from './lattice';
import type { Grid, Maze } from './maze';
import { nameOfSeed } from './maze-seeds';
import { pacmanReach } from './paths';

export const USUAL_SIZE: Grid = { width: 31, height: 19 };
export const SMALLEST_SIZE: Grid = { width: 17, height: 13 };

/** From the corridor above the ghost house to the one below it. */
const HOUSE_HEIGHT = 4;
const FREE = 0;
const PIECE_SIZES = [2, 2, 3, 3, 3, 4];

/** The same seed, size and `stage` always give the same maze. Each stage of a seed is another one. */
export function generateMaze(seed: number, size = USUAL_SIZE, stage = 0): Maze {
  const random = new Random(seed, `maze ${stage}`);
  for (;;) {
    const maze = buildMaze(drawLattice(size, random), stage === 0 ? nameOfSeed(seed) : '');
    // Rarely, a wall piece and its mirror image enclose another piece.
    const canReach = pacmanReach(maze);
    if (maze.cells.every((kind, cell) => (kind !== 'dot' && kind !== 'pill') || canReach(cell))) return maze;
  }
}

/** From `from` to `to` in steps of two and three, which make walls that are one and two cells thick. */
function spread(from: number, to: number, random: Random): number[] {
  const lines = [from];
  for (let at = from; at < to; lines.push(at)) {
    const left = to - at;
    at += left <= 3 ? left : left === 4 || random.fraction() < 0.45 ? 2 : 3;
  }
  return lines;
}

function drawLattice({ width, height }: Grid, random: Random): Lattice {
  const middle = (width - 1) >> 1;
  const houseLeft = middle - (width % 2 === 0 ? 3 : 4);
  const columns = [...spread(1, houseLeft, random), middle - 1];
  const houseTop = (height - HOUSE_HEIGHT - 1) >> 1;
  const above = spread(1, houseTop, random);
  const rows = [...above, houseTop + 2, ...spread(houseTop + HOUSE_HEIGHT, height - 2, random)];
  const pieces = rows.slice(1).map(() => columns.map(() => FREE));
  const set = (piece: number, column: number, ...atRows: number[]): void => {
    for (const row of atRows) pieces[row]?.splice(column, 1, piece);
  };

  const houseRow = above.length;
  for (const column of [columns.length - 2, columns.length - 1]) set(PIECE.house, column, houseRow - 1, houseRow);
  // A tunnel runs between two blocks of the outer wall, where there is room for them.
  const tunnels: number[] = [];
  const wanted = columns.length > 3 ? 1 + Math.floor((random.fraction() * rows.length) / 4) : 0;
  for (const row of random.shuffled([...rows.keys()].slice(2, -2))) {
    if (tunnels.length === wanted || tunnels.some((other) => Math.abs(other - row) < 3)) continue;
    tunnels.push(row);
    set(PIECE.outside, 0, row - 1, row);
  }
  if (tunnels.length === 0) tunnels.push(houseRow);
  // Wall stubs that stick in from the edge break up the long corridors along the top and the bottom.
  for (const row of [0, pieces.length - 1]) {
    const column = columns.length - 1 - (random.pick([0, 0, 2, 3]) ?? 0);
    if (column > 1 && random.fraction() < 0.8) set(PIECE.outside, column, row);
  }
  growPieces(pieces, random);
  return { width, height, columns, rows, pieces, tunnels };
}

/** Joins the free blocks into small pieces: bars, corners and tees. */
function growPieces(pieces: number[][], random: Random): void {
  type Block = readonly [column: number, row: number];
  const pieceOf = ([column, row]: Block): number | undefined => pieces[row]?.[column];
  const beside = ([x, y]: Block): Block[] => [
    [x + 1, y],
    [x - 1, y],
    [x, y + 1],
    [x, y - 1],
  ];
  const largest = pieces.flat().length < 24 ? 2 : 4;
  const members = new Map<number, Block[]>();
  const join = (piece: number, block: Block): void => {
    pieces[block[1]]?.splice(block[0], 1, piece);
    members.set(piece, [...(members.get(piece) ?? []), block]);
  };
  /** Four blocks around one junction would make a lump. */
  const makesLump = (piece: number, [x, y]: Block): boolean =>
    [-1, 1].some((dx) =>
      [-1, 1].some((dy) =>
        [pieceOf([x + dx, y]), pieceOf([x, y + dy]), pieceOf([x + dx, y + dy])].every((other) => other === piece),
      ),
    );
  const roomOf = (piece: number): number => {
    const own = members.get(piece) ?? [];
    // A piece that reaches the middle is doubled by its reflection.
    return own.length + (own.some(([column]) => pieces[0]?.[column + 1] === undefined) ? 1 : 0);
  };

  for (const block of random.shuffled(
    pieces.flatMap((blocks, row) => blocks.map((_, column): Block => [column, row])),
  )) {
    if (pieceOf(block) !== FREE) continue;
    const isHemmedIn = !beside(block).some((other) => pieceOf(other) === FREE);
    const [host] = beside(block)
      .map((other) => pieceOf(other) ?? FREE)
      .filter((other) => other > FREE && roomOf(other) < largest && !makesLump(other, block))
      .sort((a, b) => roomOf(a) - roomOf(b));
    const piece = isHemmedIn && host ? host : members.size + 1;
    join(piece, block);
    for (const size = Math.min(largest, random.pick(PIECE_SIZES) ?? 0); roomOf(piece) < size; ) {
      const next = random.pick(
        (members.get(piece) ?? [])
          .flatMap(beside)
          .filter((other) => pieceOf(other) === FREE && !makesLump(piece, other)),
      );
      if (!next) break;
      join(piece, next);
    }
  }
}
