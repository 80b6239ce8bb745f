import { Random } from '../../core/random';
import type { Ghost } from '../ghost';
import { type Contacts, type Item, UNITS_PER_CELL } from '../level/contacts';
import { GATES, gateBit, KEYS, keyBit, LANES, type Weakness, weaknessIn } from '../level/journey-tiles';
import { type Cell, cellsOf } from '../level/maze';
import { UNREACHABLE } from '../level/paths';
import type { Round, Steering } from '../round';
import type { Train } from '../train/train';
import { TrainRound, type TrainRoundState } from '../train/train-round';
import { percentOf } from '../train/tuning';
import { Boss, type BossState } from './boss';
import type { JourneySetup, JourneyTuning } from './setup';

export interface JourneyState extends TrainRoundState {
  readonly hearts: number;
  readonly keys: number;
  readonly boostTicks: readonly number[];
  readonly regrowTicks: number;
  readonly random: number;
  readonly boss?: BossState;
}

const BOSS_EVENTS = { warning: 'boss-warning', charging: 'boss-charge', dazed: 'boss-crash' } as const;

/** One level of the Journey: every dot, on a few hearts, which two players share. A boss holds the last dot. */
export class Journey extends TrainRound<JourneyTuning> {
  hearts: number;
  /** The keys that have been taken, as bits. */
  keys = 0;
  /** For each player. */
  boostTicks: readonly number[];
  readonly boss?: Boss;
  readonly weakness: Weakness;
  readonly pace: Round['pace'];
  private readonly hasMoon: boolean;
  private readonly pillCells: readonly Cell[];
  private readonly random: Random;
  private regrowTicks = 0;

  constructor(setup: JourneySetup, contacts: Contacts) {
    super(setup, contacts);
    const { maze, seed, tuning } = setup;
    const [lair] = cellsOf(maze, 'boss');
    this.hearts = tuning.hearts;
    this.boostTicks = this.players.map(() => 0);
    this.boss = lair === undefined ? undefined : new Boss(lair, this.ghostPaths, tuning, new Random(seed, 'boss'));
    this.weakness = weaknessIn(maze);
    this.hasMoon = maze.cells.includes('moon');
    this.pillCells = [...this.board.pills.keys()];
    this.random = new Random(seed, 'green pill');
    const ghostSpeed = percentOf(tuning.ghostSpeed, this.hasMoon ? tuning.darkSpeed : 100);
    this.pace = { pacman: UNITS_PER_CELL / tuning.pacmanSpeed, ghost: UNITS_PER_CELL / ghostSpeed };
    for (const cell of cellsOf(maze, ...KEYS)) this.board.put('key', cell);
    this.putToBed(cellsOf(maze, 'sleeper'));
    this.listGhosts();
  }

  /** A pill lights everything. */
  get isDark(): boolean {
    return this.hasMoon && this.power === 0;
  }

  get isUnhurt(): boolean {
    return this.hearts === this.tuning.hearts;
  }

  override isFrightened(ghost: Ghost): boolean {
    return this.power > 0 && (ghost !== this.boss || this.weakness === 'pill');
  }

  /** Whether this player would hit the boss by touching it now. */
  canHit(player: number): boolean {
    const { boss } = this;
    const pacman = this.players[player];
    if (!boss || !pacman || boss.phase === 'hurt') return false;
    switch (this.weakness) {
      case 'pill':
        return this.power > 0;
      case 'train':
        return false;
      case 'key':
        return boss.phase === 'dazed' && KEYS.filter((key) => this.keys & keyBit(key)).length > boss.hits;
      case 'speed':
        // Otherwise it would be enough to wait by a warp until the boss runs into you.
        return Boolean(this.boostTicks[player]) && boss.phase !== 'charging';
      case 'back':
        return this.isDark && (boss.phase === 'dazed' || boss.hasBehind(pacman.position));
    }
  }

  override snapshot(): JourneyState {
    const { hearts, keys, boostTicks, regrowTicks } = this;
    const [random, boss] = [this.random.snapshot(), this.boss?.snapshot()];
    return { ...super.snapshot(), hearts, keys, boostTicks, regrowTicks, random, boss };
  }

  override restore(state: JourneyState): void {
    super.restore(state);
    if (state.keys !== this.keys) this.holdKeys(state.keys);
    ({ hearts: this.hearts, boostTicks: this.boostTicks, regrowTicks: this.regrowTicks } = state);
    this.random.restore(state.random);
    if (state.boss) this.boss?.restore(state.boss);
  }

  protected play(wishes: Steering): void {
    const { tuning, boss } = this;
    this.drainPower();
    for (const player of this.players.keys()) this.movePlayer(player, wishes, this.speedOf(player));
    const isWaiting = this.hasMoon && this.tick <= tuning.duskTicks;
    this.moveRoamers(isWaiting ? 0 : percentOf(tuning.ghostSpeed, this.isDark ? tuning.darkSpeed : 100));
    if (boss && !isWaiting) this.moveBoss(boss);
    this.touchItems();
    if (!boss && this.board.dots.size === 0) {
      this.end('won');
      return;
    }
    this.touchGhosts();
    if (this.status !== 'playing') return;
    if (boss) this.tendBoss(boss);
    else this.tendGreenPill();
  }

  protected override loners(): readonly Ghost[] {
    return this.boss ? [...this.roamers, this.boss] : this.roamers;
  }

  protected take({ kind, cell }: Item): void {
    if (kind !== 'key') return;
    const { maze } = this.setup;
    const bit = keyBit(maze.cells[cell]) & ~this.keys;
    this.holdKeys(this.keys | bit);
    this.events.push({ type: 'key-taken', cell });
    for (const gate of cellsOf(maze, ...GATES))
      if (gateBit(maze.cells[gate]) === bit) this.events.push({ type: 'gate-opened', cell: gate });
  }

  protected override onWarp(player: number, from: Cell): void {
    this.events.push({ type: 'warped', cell: from }, { type: 'warped', cell: this.pacman.paths.landing(from) });
    this.boostTicks = this.boostTicks.with(player, this.tuning.boostTicks);
    this.putToBed(this.disband(player));
  }

  protected override meet(player: number, ghost: Ghost): void {
    if (!(ghost instanceof Boss)) super.meet(player, ghost);
    else if (this.canHit(player)) this.hitBoss(ghost);
    else if (ghost.isDangerous) this.strike(player, ghost);
  }

  protected hurt(player: number, ghost: Ghost): void {
    this.putToBed(this.disband(player));
    if (--this.hearts > 0) return;
    for (const pacman of this.players) this.catch(pacman, ghost);
    this.end('lost');
  }

  private speedOf(player: number): number {
    const { pacmanSpeed, laneSpeed, boostSpeed, boostTicks } = this.tuning;
    const { nearestCell: cell, paths, progress, direction } = this.players[player] ?? this.pacman;
    const left = this.boostTicks[player] ?? 0;
    // Standing on a lane is no way to stay fast.
    const isMoving = progress > 0 || paths.isOpen(cell, direction);
    const isOnLane = isMoving && LANES[this.setup.maze.cells[cell] ?? 'floor'] !== undefined;
    if (isOnLane && left < boostTicks) this.events.push({ type: 'boosted', cell });
    if (isOnLane || left > 0) this.boostTicks = this.boostTicks.with(player, isOnLane ? boostTicks : left - 1);
    return percentOf(pacmanSpeed, isOnLane ? laneSpeed : left > 0 ? boostSpeed : 100);
  }

  private holdKeys(keys: number): void {
    this.keys = keys;
    this.pacman.paths.openGates(keys);
    this.ghostPaths.openGates(keys);
    this.distances.forget();
  }

  private moveBoss(boss: Boss): void {
    const { ghostSpeed, frightenedSpeed, darkSpeed } = this.tuning;
    const before = boss.phase;
    const isPowered = this.isFrightened(boss);
    const bait = this.weakness === 'train' ? this.trains.flatMap(({ followers }) => followers) : [];
    const targets = [...this.players, ...bait].map(({ nearestCell }) => nearestCell);
    boss.act(
      { distanceTo: this.distanceToPacman, isPowered, isBlind: this.isDark, targets },
      percentOf(ghostSpeed, isPowered ? frightenedSpeed : this.isDark ? darkSpeed : 100),
    );
    const { phase } = boss;
    if (phase !== before && phase !== 'roaming' && phase !== 'hurt')
      this.events.push({ type: BOSS_EVENTS[phase], cell: boss.cell });
  }

  private tendBoss(boss: Boss): void {
    const { board, tuning } = this;
    const isRammed = ({ followers }: Train): boolean =>
      followers.length >= tuning.bossTrain && this.contacts.moversTouching(boss, followers).length > 0;
    const rammed = this.weakness === 'train' && boss.phase === 'charging' ? this.trains.findIndex(isRammed) : -1;
    if (rammed >= 0) {
      this.putToBed(this.disband(rammed));
      this.hitBoss(boss);
    }
    // Whatever it takes to hurt the boss comes back, so that the fight can always be won.
    this.regrowTicks = this.power > 0 ? 0 : this.regrowTicks + 1;
    if (this.regrowTicks !== tuning.regrowTicks) return;
    const taken = new Set(this.trains.flatMap(({ followers }) => followers.map(({ bed }) => bed)));
    this.putToBed(cellsOf(this.setup.maze, 'sleeper').filter((bed) => !taken.has(bed)));
    for (const cell of board.pills.size === 0 ? this.pillCells : []) {
      board.put('pill', cell);
      this.events.push({ type: 'pill-appeared', cell });
    }
  }

  private hitBoss(boss: Boss): void {
    boss.hit();
    this.award(this.tuning.bossPoints);
    this.events.push({ type: boss.isBeaten ? 'boss-beaten' : 'boss-hit', cell: boss.nearestCell });
    // One pill, or one lane, is good for one hit.
    this.power = Math.min(this.power, 1);
    this.boostTicks = this.boostTicks.map(() => 0);
    if (!boss.isBeaten) return;
    for (const dot of [...this.board.dots.values()]) {
      this.board.take(dot);
      this.award(this.tuning.dotPoints);
    }
    this.end('won');
  }

  /** A maze with a hunter and no pill of its own gets Time Trial's green one, which ghosts can crush. */
  private tendGreenPill(): void {
    const { board, roamers } = this;
    for (const ghost of board.greenPill === undefined ? [] : roamers.filter(({ isEaten }) => !isEaten)) {
      const pill = board.touchedBy(ghost).find(({ kind }) => kind === 'green-pill');
      if (!pill) continue;
      board.take(pill);
      this.events.push({ type: 'pill-destroyed', cell: pill.cell });
    }
    if (this.tick !== this.tuning.greenPillTick || this.pillCells.length > 0) return;
    if (!roamers.some(({ kind }) => kind === 'smart-ghost')) return;
    const distance = this.pacman.paths.distancesFrom([this.pacman.nearestCell]);
    const cell = this.random.pick(board.dotCells.filter((dot) => distance(dot) > 1 && distance(dot) < UNREACHABLE));
    if (cell === undefined) return;
    board.put('green-pill', cell);
    this.events.push({ type: 'pill-appeared', cell });
  }
}
