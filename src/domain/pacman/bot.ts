import type { Direction } from '../core/direction';
import type { Cell } from './level/maze';
import { type Distances, Paths } from './level/paths';
import type { Pacman } from './pacman';
import type { Round, Steer } from './round';

/** What the bot cannot predict, and so has to see. */
interface Sighting {
  readonly ghosts: readonly Cell[];
  readonly greenPill: Cell | undefined;
  readonly obstacles: Obstacles | undefined;
}

/** The cells in a train's way, each with the steps that a player takes until the train has passed it. */
export type Obstacles = ReadonlyMap<Cell, number>;

/** What the bot goes by, where that is not simply every ghost and every dot and pill. */
export interface BotSenses {
  /** The cells to keep away from. */
  dangers(): readonly Cell[];
  /** Followers hunt nobody, so they are only in the way. */
  obstacles?(): Obstacles;
  /** Returns the test for a cell that is worth going to. */
  food(): (cell: Cell) => boolean;
}

/** What lies behind one first step, as far as Pacman gets there ahead of the ghosts. */
interface Route {
  readonly direction: Direction;
  /** How many safe cells and, counting for more, safe junctions there are. */
  room: number;
  /** Steps to the nearest safe dot or pill. */
  food: number;
}

/** A route counts as an escape route once it is safe for two junctions and a few more cells. */
const ENOUGH_ROOM = 24;
const JUNCTION_ROOM = 10;
/** Cells to keep clear of a ghost. */
const GHOST_MARGIN = 1;

/**
 * A cautious player with a human's delay: it knows where it has steered Pacman, but sees the ghosts and the green
 * pill `reactionTicks` late. It takes the nearest dot that it can reach first, and runs when there is none.
 */
export class Bot {
  private readonly sightings: Sighting[] = [];
  private ghostPaths?: Paths;

  constructor(
    private readonly round: Round,
    private readonly reactionTicks: number,
    private readonly player = 0,
    private readonly senses?: BotSenses,
  ) {}

  /** Call once before every tick. */
  steer(): Steer {
    const { round } = this;
    const { board, pace } = round;
    const pacman = round.players[this.player];
    const ghosts = round.ghosts.filter((ghost) => !ghost.isEaten);
    const now: Sighting = {
      ghosts: this.senses?.dangers() ?? ghosts.map((ghost) => ghost.nearestCell),
      greenPill: board.greenPill,
      obstacles: this.senses?.obstacles?.(),
    };
    this.sightings.push(now);
    if (this.sightings.length > this.reactionTicks + 1) this.sightings.shift();
    // It picks a direction when Pacman is on a cell's centre, or within one tick of it.
    if (!pacman || pacman.progress >= Math.floor((1.4 * pacman.movement.cycle) / pace.pacman)) return undefined;
    if (this.ghostPaths?.maze !== board.maze) this.ghostPaths = new Paths(board.maze, 'ghost');

    const seen = this.sightings[0] ?? now;
    // Only in Journey do the ghosts' ways change during a round.
    const ghostPaths = (this.senses && round.ghosts[0]?.paths) || this.ghostPaths;
    const ghostDistance = ghostPaths.distancesFrom(seen.ghosts);
    const isFood =
      this.senses?.food() ??
      ((cell: Cell): boolean => board.dots.has(cell) || board.pills.has(cell) || cell === seen.greenPill);
    const routes = pacman.paths
      .exits(pacman.cell)
      .map((direction) => this.explore(pacman, direction, isFood, ghostDistance, seen.obstacles));
    const promising = routes.filter((route) => route.room >= ENOUGH_ROOM && route.food < Infinity);
    const firstCell = ({ direction }: Route): Cell => pacman.paths.next(pacman.cell, direction) ?? pacman.cell;
    const leeway = (route: Route): number => ghostDistance(firstCell(route));
    // It needs no look to know that its train is behind it, and does not flee that way.
    for (const route of round.power > 0 ? [] : routes) if (now.obstacles?.has(firstCell(route))) route.room = -1;
    const [best] =
      promising.length > 0
        ? promising.sort((a, b) => a.food - b.food || leeway(b) - leeway(a))
        : routes.sort((a, b) => b.room - a.room || leeway(b) - leeway(a));
    return best?.direction;
  }

  private explore(
    pacman: Pacman,
    direction: Direction,
    isFood: (cell: Cell) => boolean,
    ghostDistance: Distances,
    obstacles: Obstacles | undefined,
  ): Route {
    const { round } = this;
    const { pace } = round;
    const power = round.ghosts.every((ghost) => ghost.isEaten || round.isFrightened(ghost)) ? round.power : 0;
    const isSafe = (cell: Cell, steps: number): boolean => {
      const clearAt = (steps + 1) * pace.pacman;
      if (clearAt < power) return true;
      if (steps < (obstacles?.get(cell) ?? 0)) return false;
      return clearAt < (ghostDistance(cell) - GHOST_MARGIN) * pace.ghost - this.reactionTicks;
    };
    const route: Route = { direction, room: 0, food: Infinity };
    const visited = new Set([pacman.cell]);
    // With a train behind there is no coming back, except with a pill.
    const isFollowed = Boolean(obstacles?.size);
    let isThreatened = isFollowed && power === 0;
    let frontier = [pacman.paths.next(pacman.cell, direction)];
    for (let steps = 1; frontier.length > 0 && (route.food === Infinity || route.room < ENOUGH_ROOM); steps++) {
      const reached = frontier;
      frontier = [];
      for (const cell of reached) {
        if (cell === undefined || visited.has(cell)) continue;
        visited.add(cell);
        if (!isSafe(cell, steps)) {
          isThreatened = true;
          continue;
        }
        const landing = pacman.paths.landing(cell);
        const exits = pacman.paths.exits(landing);
        route.room += exits.length > 2 ? JUNCTION_ROOM : 1;
        if (isFood(cell)) route.food = Math.min(route.food, steps);
        const needsPill = isFollowed || (obstacles && exits.length === 1);
        if (needsPill && isFood(cell) && round.board.pills.has(cell)) route.room += ENOUGH_ROOM;
        frontier.push(...exits.map((exit) => pacman.paths.next(landing, exit)));
      }
    }
    // A dead end is as good as a way out when there is time to come back.
    if (!isThreatened && isSafe(pacman.cell, visited.size * 2)) route.room = Math.max(route.room, ENOUGH_ROOM);
    return route;
  }
}
