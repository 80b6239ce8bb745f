import { type Direction, HEADING, type Point } from '../../core/direction';
import type { Random } from '../../core/random';
import { Ghost, type GhostState, type Prey } from '../ghost';
import { UNITS_PER_CELL } from '../level/contacts';
import type { Cell } from '../level/maze';
import type { Paths } from '../level/paths';
import { percentOf } from '../train/tuning';

export interface BossTuning {
  readonly bossSize: number;
  readonly bossHits: number;
  /** How many cells it sees along a corridor. */
  readonly bossSight: number;
  /** In percent of a ghost's speed. */
  readonly bossChargeSpeed: number;
  /** The percent by which each hit makes it faster. */
  readonly bossAnger: number;
  readonly bossWarnTicks: number;
  readonly bossDazedTicks: number;
  readonly bossHurtTicks: number;
  /** After it has come to, it does not charge for this long. */
  readonly bossCalmTicks: number;
}

/** Its pattern: it roams until it sees a target, warns, charges in a straight line to the wall, and lies dazed. */
export type BossPhase = 'roaming' | 'warning' | 'charging' | 'dazed' | 'hurt';

export interface BossState extends GhostState {
  readonly phase: BossPhase;
  readonly phaseTicks: number;
  readonly hits: number;
}

export interface BossSight extends Prey {
  /** The cells that it would charge at. */
  readonly targets: readonly Cell[];
  /** In the dark it cannot hunt, and sees only ahead. */
  readonly isBlind: boolean;
}

/** A charge ends after this many ticks, since a corridor through a tunnel may have no wall at all. */
const LONGEST_CHARGE_TICKS = 150;

export class Boss extends Ghost<BossSight> {
  readonly kind = 'boss';
  phase: BossPhase = 'roaming';
  /** Until the phase ends or, while it roams, until it may charge. */
  phaseTicks: number;
  hits = 0;

  constructor(
    start: Cell,
    paths: Paths,
    private readonly tuning: BossTuning,
    random: Random,
  ) {
    super(start, paths, { cycle: UNITS_PER_CELL, size: tuning.bossSize }, random);
    this.phaseTicks = tuning.bossCalmTicks;
  }

  get isDangerous(): boolean {
    return this.phase !== 'dazed' && this.phase !== 'hurt';
  }

  get isBeaten(): boolean {
    return this.hits >= this.tuning.bossHits;
  }

  /** A hit sends it running, so that the next one has to be set up afresh. */
  private get isFleeing(): boolean {
    return this.phase === 'hurt' && this.phaseTicks > 0;
  }

  /** The cells that its charge will cross. */
  get line(): Cell[] {
    const isAimed = this.phase === 'warning' || this.phase === 'charging';
    return isAimed ? this.cellsAhead(this.direction, Math.max(this.paths.maze.width, this.paths.maze.height)) : [];
  }

  /** Whether it has its back to a position, measured the short way where that is through a tunnel. */
  hasBehind({ x, y }: Point): boolean {
    const { position, paths } = this;
    const ahead = HEADING[this.direction];
    const lead = ahead.x * (x - position.x) + ahead.y * (y - position.y);
    const span = (ahead.x === 0 ? paths.maze.height : paths.maze.width) * UNITS_PER_CELL;
    const isInTunnel = Math.abs(lead) > span - 2 * UNITS_PER_CELL;
    return isInTunnel ? lead > 0 : lead < 0;
  }

  /** One tick. `speed` is a ghost's. */
  act(sight: BossSight, speed: number): void {
    const { bossAnger, bossChargeSpeed, bossCalmTicks } = this.tuning;
    const angry = percentOf(speed, 100 + bossAnger * this.hits);
    this.phaseTicks = Math.max(0, this.phaseTicks - 1);
    if (this.phase === 'roaming') this.move(sight, angry);
    else if (this.phase === 'charging' || this.isFleeing) this.move(sight, percentOf(speed, bossChargeSpeed));
    else if (this.phaseTicks > 0) return;
    else if (this.phase === 'warning') this.enter('charging', LONGEST_CHARGE_TICKS);
    else this.enter('roaming', bossCalmTicks);
  }

  hit(): void {
    this.hits++;
    this.enter('hurt', this.tuning.bossHurtTicks);
  }

  override snapshot(): BossState {
    const { phase, phaseTicks, hits } = this;
    return { ...super.snapshot(), phase, phaseTicks, hits };
  }

  override restore(state: BossState): void {
    super.restore(state);
    ({ phase: this.phase, phaseTicks: this.phaseTicks, hits: this.hits } = state);
  }

  protected choose(exits: readonly Direction[], sight: BossSight): Direction | undefined {
    const { distanceTo, isPowered, isBlind, targets } = sight;
    if (this.phase === 'charging') {
      if (exits.includes(this.direction) && this.phaseTicks > 0) return this.direction;
      this.enter('dazed', this.tuning.bossDazedTicks);
      return undefined;
    }
    const isInSight = (exit: Direction): boolean =>
      this.cellsAhead(exit, this.tuning.bossSight).some((cell) => targets.includes(cell));
    const aim = this.phaseTicks === 0 && !isPowered && (isBlind ? this.onward(exits) : exits).find(isInSight);
    if (aim) {
      this.direction = aim;
      this.enter('warning', this.tuning.bossWarnTicks);
      return undefined;
    }
    if (isBlind && !this.isFleeing) return this.wander(exits);
    const ways = this.onward(exits);
    const distances = ways.map((exit) => distanceTo(this.paths.next(this.cell, exit) ?? this.cell));
    const best = isPowered || this.isFleeing ? Math.max(...distances) : Math.min(...distances);
    return this.random.pick(ways.filter((_, index) => distances[index] === best));
  }

  private enter(phase: BossPhase, ticks: number): void {
    this.phase = phase;
    this.phaseTicks = ticks;
  }

  private cellsAhead(direction: Direction, most: number): Cell[] {
    const cells: Cell[] = [];
    for (
      let cell = this.paths.next(this.cell, direction);
      cell !== undefined && cells.length < most;
      cell = this.paths.next(cell, direction)
    )
      cells.push(cell);
    return cells;
  }
}
