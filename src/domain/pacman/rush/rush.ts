import { Random } from '../../core/random';
import { TICKS_PER_SECOND } from '../../core/ticks';
import type { Ghost } from '../ghost';
import { type Contacts, type Item, type Mover, UNITS_PER_CELL } from '../level/contacts';
import type { Cell } from '../level/maze';
import type { Round, Steering } from '../round';
import { Follower } from '../train/train';
import { TrainRound, type TrainRoundState } from '../train/train-round';
import { percentOf } from '../train/tuning';
import type { RushSetup, RushTuning } from './setup';
import { type Half, halfOf, planTrail, type Trail } from './trails';

export interface RushState extends TrainRoundState {
  readonly random: number;
  readonly counts: Counts;
  readonly trails: readonly [Trail, Trail];
  readonly stunTicks: readonly number[];
}

interface Counts {
  /** The dots in the chain, and ticks until it loses a step. */
  chain: number;
  chainTicks: number;
  pillTicks: number;
  slowTicks: number;
  /** Whether a ghost was close on the last tick. Time slows once for each approach. */
  isAlert: boolean;
  /** For the result. */
  longestFeast: number;
  bestMultiplier: number;
  catches: number;
}

const LAST_SECONDS = 10;

/** Three minutes for score, in a maze whose halves refill in turn. Being caught never ends it. */
export class Rush extends TrainRound<RushTuning> {
  counts: Counts;
  /** For each player. */
  stunTicks: readonly number[];
  private trails: readonly [Trail, Trail];
  private readonly random: Random;
  private readonly pillCells: readonly Cell[];
  /** A larger box around each player, which notices a ghost before it touches. */
  private readonly sensors: readonly Mover[];

  constructor(setup: RushSetup, contacts: Contacts) {
    super(setup, contacts);
    const { board, tuning } = this;
    this.random = new Random(setup.seed, 'rush');
    this.stunTicks = this.players.map(() => 0);
    this.counts = {
      chain: 0,
      chainTicks: 0,
      pillTicks: tuning.pillTicks,
      slowTicks: 0,
      isAlert: false,
      longestFeast: 0,
      bestMultiplier: 1,
      catches: 0,
    };
    this.sensors = this.players.map((pacman) => ({
      size: tuning.alertSize,
      get spots() {
        return pacman.spots;
      },
    }));
    // The maze's own dots and pills only mark where these can appear.
    this.pillCells = [...board.pills.keys()];
    for (const item of [...board.dots.values(), ...board.pills.values()]) board.take(item);
    this.trails = [this.lay(0), this.lay(1)];
  }

  get multiplier(): number {
    const { chainDots, topMultiplier } = this.tuning;
    return Math.min(topMultiplier, 1 + Math.floor(this.counts.chain / chainDots));
  }

  get pace(): Round['pace'] {
    const { pacmanSpeed, ghostSpeed } = this.tuning;
    return { pacman: UNITS_PER_CELL / this.paced(pacmanSpeed), ghost: UNITS_PER_CELL / this.paced(ghostSpeed) };
  }

  override get bonusPoints(): number {
    return this.tuning.bonusPoints * this.multiplier;
  }

  get ticksLeft(): number {
    return this.tuning.roundTicks - this.tick;
  }

  override snapshot(): RushState {
    const { trails, stunTicks } = this;
    return { ...super.snapshot(), random: this.random.snapshot(), counts: { ...this.counts }, trails, stunTicks };
  }

  override restore(state: RushState): void {
    super.restore(state);
    this.random.restore(state.random);
    this.counts = { ...state.counts };
    ({ trails: this.trails, stunTicks: this.stunTicks } = state);
  }

  protected play(wishes: Steering): void {
    const { tuning, counts } = this;
    const before = this.multiplier;
    const share = counts.slowTicks > 0 ? tuning.slowSpeed : 100;
    counts.slowTicks = Math.max(0, counts.slowTicks - 1);
    this.drainPower();
    for (const [player, stun] of this.stunTicks.entries()) {
      if (stun > 0) this.stunTicks = this.stunTicks.with(player, stun - 1);
      else this.movePlayer(player, wishes, percentOf(this.paced(tuning.pacmanSpeed), share));
    }
    this.moveRoamers(percentOf(this.paced(tuning.ghostSpeed), share));
    this.touchItems();
    this.touchGhosts();
    this.watchForDanger();
    this.tendPill();
    if (this.power === 0 && counts.chainTicks > 0 && --counts.chainTicks === 0) this.slackenChain();
    if (this.multiplier !== before)
      this.events.push({ type: this.multiplier > before ? 'multiplier' : 'chain-broken', multiplier: this.multiplier });
    counts.bestMultiplier = Math.max(counts.bestMultiplier, this.multiplier);
    const seconds = this.ticksLeft / TICKS_PER_SECOND;
    if (seconds <= 0) this.end('won');
    else if (seconds <= LAST_SECONDS && Number.isInteger(seconds)) this.events.push({ type: 'last-seconds' });
  }

  protected override award(points: number): number {
    this.counts.chainTicks = this.tuning.chainTicks;
    return super.award(points * this.multiplier);
  }

  protected take({ kind, cell }: Item): void {
    const half = halfOf(this.setup.maze, cell);
    if (half === undefined) return;
    const other = half === 0 ? 1 : 0;
    if (kind === 'bonus') {
      this.events.push(
        { type: 'bonus-eaten', cell, points: this.award(this.tuning.bonusPoints) },
        { type: 'trail-laid' },
      );
      const trail = this.lay(other);
      this.trails = other === 0 ? [trail, this.trails[1]] : [this.trails[0], trail];
    }
    if (kind !== 'dot') return;
    this.counts.chain++;
    if (this.trails[half].dots.some((dot) => this.board.dots.has(dot))) return;
    // It lies on the other trail, so that the player comes by it with no detour.
    const { dots } = this.trails[other];
    const left = dots.filter((dot) => this.board.dots.has(dot));
    const spot = left[left.length >> 1] ?? dots[0];
    this.events.push({ type: 'half-cleared' });
    if (spot === undefined) return;
    this.board.put('bonus', spot);
    this.events.push({ type: 'bonus-appeared', cell: spot });
  }

  protected override eatFollower(player: number, ghost: Follower): void {
    super.eatFollower(player, ghost);
    const eaten = this.events.findLast((event) => event.type === 'follower-eaten');
    this.counts.longestFeast = Math.max(this.counts.longestFeast, eaten?.count ?? 0);
  }

  protected hurt(player: number): void {
    const { stunTicks } = this.tuning;
    this.disband(player);
    this.stunTicks = this.stunTicks.with(player, stunTicks);
    Object.assign(this.counts, { chain: 0, slowTicks: 0, catches: this.counts.catches + 1 });
  }

  /** A pause costs one step, and not all: else the detour to a pill would spoil the very feast that it is for. */
  private slackenChain(): void {
    const { counts, tuning } = this;
    counts.chain = Math.max(0, this.multiplier - 2) * tuning.chainDots;
    counts.chainTicks = counts.chain > 0 ? tuning.chainTicks : 0;
  }

  private paced(speed: number): number {
    return percentOf(speed, 100 + this.tuning.speedGain * (this.multiplier - 1));
  }

  private lay(half: Half): Trail {
    const { board, tuning } = this;
    const trail = planTrail(this.pacman.paths, half, tuning, this.random);
    for (const sleeper of [...board.itemsOf('sleeper').values()])
      if (halfOf(board.maze, sleeper.cell) === half) board.take(sleeper);
    for (const cell of trail.dots) board.put('dot', cell);
    if (this.ghosts.length < tuning.longestTrain) this.putToBed(trail.beds);
    return trail;
  }

  private watchForDanger(): void {
    const { contacts, counts } = this;
    const isThreat = (ghost: Ghost): boolean => !ghost.isEaten && !(ghost instanceof Follower && ghost.wakeTicks > 0);
    contacts.follow(this.sensors);
    const isAlert =
      this.power === 0 &&
      this.sensors.some(
        (sensor, player) => !this.safeTicks[player] && contacts.moversTouching(sensor, this.ghosts).some(isThreat),
      );
    if (isAlert && !counts.isAlert && counts.slowTicks === 0) {
      counts.slowTicks = this.tuning.slowTicks;
      this.events.push({ type: 'slow-motion' });
    }
    counts.isAlert = isAlert;
  }

  private tendPill(): void {
    const { board, counts } = this;
    if (this.power > 0 || board.pills.size > 0 || --counts.pillTicks > 0) return;
    const cell = this.random.pick(this.pillCells);
    counts.pillTicks = this.tuning.pillTicks;
    if (cell === undefined) return;
    board.put('pill', cell);
    this.events.push({ type: 'pill-appeared', cell });
  }
}
