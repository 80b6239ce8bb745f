import { type Direction, HEADING, type Point } from '../../core/direction';
import type { Random } from '../../core/random';
import { Ghost, type GhostState, type Personality } from '../ghost';
import { type Cell, pointOf } from '../level/maze';
import type { Distances } from '../level/paths';
import type { Movement } from '../meeple';
import type { MazeAnalysis } from './maze-analysis';
import { squaredGap } from './targets';

/** Among equally good ways, the earlier one here is taken. */
const TIE_ORDER: readonly Direction[] = ['up', 'left', 'down', 'right'];

export interface Targets {
  targetOf(ghost: ArcadeGhost): Point;
}

export interface ArcadeGhostState extends GhostState {
  readonly isWaiting: boolean;
  readonly isFrightened: boolean;
  readonly rested: number;
  readonly hasTurnedBack: boolean;
}

/** It steers by a target that depends on its personality, and goes home when it is eaten. */
export class ArcadeGhost extends Ghost<Targets> {
  /** It has not been let out yet. */
  isWaiting = false;
  isFrightened = false;
  /** Ticks that its eyes have spent at home. */
  rested = 0;
  private readonly home: Cell;
  private hasTurnedBack = false;

  constructor(
    readonly kind: Personality,
    start: Cell,
    private readonly analysis: MazeAnalysis,
    movement: Movement,
    random: Random,
  ) {
    super(start, analysis.ghostPaths, movement, random);
    this.home = analysis.homeOf(start);
  }

  get isHome(): boolean {
    return this.cell === this.home && this.progress === 0;
  }

  get isIndoors(): boolean {
    return this.analysis.isIndoors(this.cell);
  }

  /** Outside the house and not eaten. It then steers by a target, unless it is frightened. */
  get isRoaming(): boolean {
    return !this.isWaiting && !this.isEaten && !this.isIndoors;
  }

  reverse(): void {
    if (!this.isRoaming) return;
    this.turnBack();
    this.hasTurnedBack = this.progress === 0;
  }

  override snapshot(): ArcadeGhostState {
    const { isWaiting, isFrightened, rested, hasTurnedBack } = this;
    return { ...super.snapshot(), isWaiting, isFrightened, rested, hasTurnedBack };
  }

  override restore(state: ArcadeGhostState): void {
    super.restore(state);
    ({
      isWaiting: this.isWaiting,
      isFrightened: this.isFrightened,
      rested: this.rested,
      hasTurnedBack: this.hasTurnedBack,
    } = state);
  }

  protected choose(_exits: readonly Direction[], targets: Targets): Direction | undefined {
    const { analysis, cell, hasTurnedBack } = this;
    this.hasTurnedBack = false;
    if (this.isWaiting) return undefined;
    if (this.isEaten) return this.isHome ? undefined : this.down(analysis.wayTo(this.home));
    if (this.isIndoors) return this.down(analysis.toOpen);
    // Doors are only for going home and coming out.
    const open = analysis.pacmanPaths.exits(cell);
    if (hasTurnedBack && open.includes(this.direction)) return this.direction;
    if (this.isFrightened) return this.wander(open);
    const ways = this.onward(open);
    if (ways.length < 2) return ways[0];
    const [here, target] = [pointOf(analysis.maze, cell), targets.targetOf(this)];
    return best(ways, (way) => squaredGap({ x: here.x + HEADING[way].x, y: here.y + HEADING[way].y }, target));
  }

  private down(distance: Distances): Direction | undefined {
    return best(this.paths.exits(this.cell), (way) => distance(this.paths.next(this.cell, way) ?? this.cell));
  }
}

function best(ways: readonly Direction[], costOf: (way: Direction) => number): Direction | undefined {
  let found: Direction | undefined;
  let least = Infinity;
  for (const way of TIE_ORDER) {
    const cost = ways.includes(way) ? costOf(way) : Infinity;
    if (cost >= least) continue;
    found = way;
    least = cost;
  }
  return found;
}
