import { DIRECTIONS, HEADING, OPPOSITE, type Point } from '../../core/direction';
import type { Personality } from '../ghost';
import { type Cell, ghostStarts, type Maze, pointOf } from '../level/maze';
import { type Distances, Paths, pacmanReach, UNREACHABLE } from '../level/paths';
import { startsOf } from '../round';
import { GHOST_TUNING } from './ghost-tuning';

/** What Arcade needs to know about a maze, worked out from its cells so that any maze will do. */
export class MazeAnalysis {
  readonly pacmanPaths: Paths;
  readonly ghostPaths: Paths;
  /** For a ghost, the steps to the nearest cell that Pacman can reach. */
  readonly toOpen: Distances;
  /** Those outside the house first, and then in the order in which they would get out. */
  readonly ghostStarts: readonly Cell[];
  readonly corners: Readonly<Record<Personality, Point>>;
  readonly bonusCell: Cell;
  readonly tunnel = new Set<Cell>();
  /** Where a ghost that starts outside goes when it is eaten. Undefined for a maze without a house. */
  private readonly house?: Cell;
  private readonly ways = new Map<Cell, Distances>();

  constructor(
    readonly maze: Maze,
    { cornerMargin, longestTunnel } = GHOST_TUNING,
  ) {
    this.pacmanPaths = new Paths(maze, 'pacman');
    this.ghostPaths = new Paths(maze, 'ghost');
    const [start] = startsOf(this.pacmanPaths, 1);
    const all = maze.cells.map((_, cell) => cell);
    const open = all.filter(pacmanReach(maze));
    this.toOpen = this.ghostPaths.distancesFrom(open);
    this.ghostStarts = ghostStarts(maze).sort((a, b) => this.toOpen(a) - this.toOpen(b));
    this.house = this.ghostStarts.concat(all).find((cell) => this.isIndoors(cell) && maze.cells[cell] !== 'door');

    const { width, height } = maze;
    const [top, bottom] = [
      pointOf(maze, open[0] ?? 0).y - cornerMargin,
      pointOf(maze, open.at(-1) ?? 0).y + cornerMargin,
    ];
    const left = open.reduce((least, cell) => Math.min(least, cell % width), width);
    const right = open.reduce((most, cell) => Math.max(most, cell % width), 0);
    this.corners = {
      chaser: { x: right, y: top },
      ambusher: { x: left, y: top },
      flanker: { x: right, y: bottom },
      shy: { x: left, y: bottom },
    };
    const { house } = this;
    this.bonusCell = open.find((cell) => house !== undefined && cell > house && (cell - house) % width === 0) ?? start;
    const isOnEdge = (cell: Cell): boolean => cell < width || cell >= width * (height - 1) || (cell + 1) % width < 2;
    for (const cell of open.filter(isOnEdge)) this.markTunnel(cell, longestTunnel);
  }

  isIndoors(cell: Cell): boolean {
    return this.toOpen(cell) > 0 && this.toOpen(cell) !== UNREACHABLE;
  }

  homeOf(start: Cell): Cell {
    return this.toOpen(start) === 0 ? (this.house ?? start) : start;
  }

  wayTo(home: Cell): Distances {
    const way = this.ways.get(home) ?? this.ghostPaths.distancesFrom([home]);
    this.ways.set(home, way);
    return way;
  }

  /** A tunnel is the straight stretch, with no side exit, that leads to where the maze wraps around. */
  private markTunnel(mouth: Cell, longest: number): void {
    const { pacmanPaths: paths, maze } = this;
    for (const outward of DIRECTIONS) {
      const { x, y } = HEADING[outward];
      const beyond = paths.next(mouth, outward);
      if (beyond === undefined || beyond === mouth + x + y * maze.width) continue;
      let cell: Cell | undefined = mouth;
      for (let length = 0; length < longest && cell !== undefined; length++) {
        if (paths.exits(cell).some((exit) => exit !== outward && exit !== OPPOSITE[outward])) break;
        this.tunnel.add(cell);
        cell = paths.next(cell, OPPOSITE[outward]);
      }
    }
  }
}
