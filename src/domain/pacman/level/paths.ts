import { DIRECTIONS, type Direction, HEADING, OPPOSITE } from '../../core/direction';
import { ALL_KEYS, gateBit, isSolid, LANES, WARPS } from './journey-tiles';
import { type Cell, cellsOf, type Maze, TILE_KINDS, type TileKind } from './maze';

export const UNREACHABLE = 2 ** 30;
const BLOCKED = -1;
/** Comparisons, since looking a direction up by its name takes several times as long. */
function slotOf(direction: Direction): number {
  return direction === 'right' ? 0 : direction === 'down' ? 1 : direction === 'left' ? 2 : 3;
}

/** Every set of open directions, by a mask of their slots. */
const EXITS = Array.from({ length: 16 }, (_, mask) =>
  DIRECTIONS.filter((direction) => (mask >> slotOf(direction)) & 1),
);

function link({ width, height }: Maze, ways: readonly number[], direction: Direction, neighbours: Int32Array): void {
  const { x, y } = HEADING[direction];
  const slot = slotOf(direction);
  for (let row = 0, cell = 0; row < height; row++) {
    const nextRow = ((row + y + height) % height) * width;
    for (let column = 0; column < width; column++, cell++) {
      const next = nextRow + ((column + x + width) % width);
      const isOpen = next !== cell && (ways[cell] ?? 0) & (ways[next] ?? 0) & (1 << slot);
      neighbours[cell * 4 + slot] = isOpen ? next : BLOCKED;
    }
  }
}

/** The number of steps to each cell, or `UNREACHABLE`. */
export type Distances = (cell: Cell) => number;

/** Where one kind of figure can walk. Open cells that face each other on opposite edges are neighbours: a tunnel. */
export class Paths {
  private readonly neighbours: Int32Array;
  private reversed?: Int32Array;
  /** Along `neighbours` and `reversed`, the last search that ran out of cells. */
  private exhausted = new Map<Int32Array, Int32Array>();
  /** Each warp's twin. Ghosts have none. */
  private readonly twins = new Map<Cell, Cell>();

  /** Without `keys`, every gate is open. */
  constructor(
    readonly maze: Maze,
    private readonly walker: 'pacman' | 'ghost',
    keys = ALL_KEYS,
  ) {
    this.neighbours = new Int32Array(maze.cells.length * 4);
    this.openGates(keys);
    for (const warp of walker === 'pacman' ? WARPS.filter((kind) => maze.cells.includes(kind)) : []) {
      const [one = 0, other = one] = cellsOf(maze, warp);
      this.twins.set(one, other).set(other, one);
    }
  }

  /** Opens the gates of these keys, and closes the others. */
  openGates(keys: number): void {
    const { cells } = this.maze;
    const isClosed = (kind: TileKind): boolean =>
      isSolid(kind) || (kind === 'door' && this.walker === 'pacman') || (gateBit(kind) & ~keys) > 0;
    // For each cell, the slots along which it can be walked. A lane can be joined and left at its sides, but never
    // walked against.
    const waysOf = (kind: TileKind): number => {
      const lane = LANES[kind];
      return isClosed(kind) ? 0 : lane ? 15 ^ (1 << slotOf(OPPOSITE[lane])) : 15;
    };
    const byKind = new Map(TILE_KINDS.map((kind) => [kind, waysOf(kind)]));
    const ways = cells.map((kind) => byKind.get(kind) ?? 0);
    this.reversed = undefined;
    this.exhausted = new Map();
    for (const direction of DIRECTIONS) link(this.maze, ways, direction, this.neighbours);
  }

  /** Where a figure stands once it has walked onto a cell: on the same one, unless that is a warp. */
  landing(cell: Cell): Cell {
    return this.twins.size > 0 ? (this.twins.get(cell) ?? cell) : cell;
  }

  next(cell: Cell, direction: Direction): Cell | undefined {
    const next = this.neighbours[cell * 4 + slotOf(direction)];
    return next === BLOCKED ? undefined : next;
  }

  isOpen(cell: Cell, direction: Direction): boolean {
    return this.next(cell, direction) !== undefined;
  }

  exits(cell: Cell): readonly Direction[] {
    let mask = 0;
    for (let slot = 0; slot < 4; slot++) if (this.neighbours[cell * 4 + slot] !== BLOCKED) mask |= 1 << slot;
    return EXITS[mask] ?? [];
  }

  /** How far it is from every cell to the nearest of `ends`, which differs from the way back where there are lanes. */
  distancesTo(ends: readonly Cell[]): Distances {
    if (!this.reversed) {
      const reversed = new Int32Array(this.neighbours.length).fill(BLOCKED);
      this.neighbours.forEach((next, slot) => {
        if (next !== BLOCKED) reversed[next * 4 + (slot % 4)] = slot >> 2;
      });
      this.reversed = reversed;
    }
    return this.distancesFrom(ends, this.reversed);
  }

  /** How far every cell is from the nearest of `starts`. The search spreads only as far as it is asked about. */
  distancesFrom(starts: readonly Cell[], neighbours = this.neighbours): Distances {
    // A search that starts within what an exhausted one has found can find nothing else. Without this, a ghost that
    // is walled off has the whole maze searched at each step of Pacman's.
    const known = this.exhausted.get(neighbours);
    const bounds = starts.every((start) => known?.[start] !== UNREACHABLE) ? known : undefined;
    let search: Distances | undefined;
    return (wanted) => {
      if (bounds?.[wanted] === UNREACHABLE) return UNREACHABLE;
      search ??= this.search(starts, neighbours);
      return search(wanted);
    };
  }

  private search(starts: readonly Cell[], neighbours: Int32Array): Distances {
    const { exhausted } = this;
    const steps = new Int32Array(this.maze.cells.length).fill(UNREACHABLE);
    const queue = [...starts];
    let searched = 0;
    for (const start of starts) steps[start] = 0;
    return (wanted) => {
      while (steps[wanted] === UNREACHABLE && searched < queue.length) {
        const cell = queue[searched++] ?? 0;
        for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
          const next = this.landing(neighbours[slot] ?? BLOCKED);
          if (next === BLOCKED || steps[next] !== UNREACHABLE) continue;
          steps[next] = (steps[cell] ?? 0) + 1;
          queue.push(next);
        }
        if (searched === queue.length) exhausted.set(neighbours, steps);
      }
      return steps[wanted] ?? UNREACHABLE;
    };
  }
}

const reaches = new WeakMap<Maze, (cell: Cell) => boolean>();

/** Whether Pacman can walk to a cell from his start. Dots and pills anywhere else are left out of play. */
export function pacmanReach(maze: Maze): (cell: Cell) => boolean {
  const known = reaches.get(maze);
  if (known) return known;
  const distance = new Paths(maze, 'pacman').distancesFrom(cellsOf(maze, 'player').slice(0, 1));
  const isReached = new Uint8Array(maze.cells.length).map((_, cell) => Number(distance(cell) !== UNREACHABLE));
  const reach = (cell: Cell): boolean => isReached[cell] === 1;
  reaches.set(maze, reach);
  return reach;
}
