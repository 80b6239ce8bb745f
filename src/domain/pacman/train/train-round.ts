import { Random } from '../../core/random';
import { Board, type BoardState } from '../board';
import { DumbGhost, type Ghost, type GhostState, type Prey, SmartGhost } from '../ghost';
import { type Contacts, type Item, UNITS_PER_CELL } from '../level/contacts';
import { type Cell, ghostStarts, type Maze } from '../level/maze';
import { type Distances, Paths } from '../level/paths';
import { Pacman, type PacmanState } from '../pacman';
import { PlayerDistances } from '../player-distances';
import { type PlayerCount, Round, type RoundState, type Steering, startsOf } from '../round';
import { Follower, Train, type TrainState } from './train';
import { percentOf, type TrainTuning } from './tuning';

export interface TrainSetup<Tuning extends TrainTuning = TrainTuning> {
  readonly maze: Maze;
  readonly seed: number;
  readonly players: PlayerCount;
  readonly tuning: Tuning;
}

export interface TrainRoundState extends RoundState {
  readonly board: BoardState;
  readonly players: readonly PacmanState[];
  readonly roamers: readonly GhostState[];
  readonly trains: readonly TrainState[];
  readonly safeTicks: readonly number[];
  readonly restTicks: readonly number[];
  readonly feast: Feast;
}

/** The followers of one train that have been eaten on this pill, and what they were worth. */
interface Feast {
  readonly count: number;
  readonly points: number;
}

/** An eaten ghost does not come back while a player is this near, in cells. */
const ROOM_TO_RETURN = 3;

/** What Journey and Rush share: Time Trial's ghosts, sleepers and their trains, and a touch that does not end the round. */
export abstract class TrainRound<Tuning extends TrainTuning = TrainTuning> extends Round {
  readonly players: readonly [Pacman, ...Pacman[]];
  /** The ghosts that find their own way. */
  readonly roamers: readonly Ghost<Prey>[];
  /** These two have one for each player. */
  readonly trains: readonly Train[];
  safeTicks: readonly number[];
  ghosts: readonly Ghost[] = [];
  readonly board: Board;
  readonly fullPower: number;
  readonly tuning: Tuning;
  protected readonly ghostPaths: Paths;
  protected readonly distances = new PlayerDistances((cells) => this.ghostPaths.distancesTo(cells));
  private readonly homes: readonly Cell[];
  /** For each roamer. */
  private restTicks: readonly number[];
  private feast: Feast = { count: 0, points: 0 };

  constructor(
    readonly setup: TrainSetup<Tuning>,
    contacts: Contacts,
  ) {
    super(contacts);
    const { maze, seed, tuning } = setup;
    const paths = new Paths(maze, 'pacman', 0);
    const movement = { cycle: UNITS_PER_CELL, size: tuning.figureSize };
    const pacmanAt = (start: Cell): Pacman => new Pacman(start, paths, movement, { early: 0, late: tuning.lateTurn });
    const [first, ...others] = startsOf(paths, setup.players);
    this.tuning = tuning;
    this.players = [pacmanAt(first), ...others.map(pacmanAt)];
    this.trains = this.players.map((pacman) => new Train(pacman, tuning));
    this.safeTicks = this.players.map(() => 0);
    this.ghostPaths = new Paths(maze, 'ghost', 0);
    this.homes = ghostStarts(maze);
    this.roamers = this.homes.map((cell, index) => {
      const Kind = maze.cells[cell] === 'smart-ghost' ? SmartGhost : DumbGhost;
      return new Kind(cell, this.ghostPaths, movement, new Random(seed, `ghost ${index}`));
    });
    this.restTicks = this.roamers.map(() => 0);
    this.ghosts = this.roamers;
    this.board = new Board(maze, tuning.itemSize, contacts);
    this.fullPower = tuning.powerTicks;
  }

  get isCleared(): boolean {
    return this.status === 'won';
  }

  isFrightened(_ghost: Ghost): boolean {
    return this.power > 0;
  }

  override snapshot(): TrainRoundState {
    const { safeTicks, restTicks, feast } = this;
    return {
      ...super.snapshot(),
      board: this.board.snapshot(),
      players: this.players.map((pacman) => pacman.snapshot()),
      roamers: this.roamers.map((ghost) => ghost.snapshot()),
      trains: this.trains.map((train) => train.snapshot()),
      safeTicks,
      restTicks,
      feast,
    };
  }

  override restore(state: TrainRoundState): void {
    super.restore(state);
    this.board.restore(state.board);
    for (const [index, pacman] of state.players.entries()) this.players[index]?.restore(pacman);
    for (const [index, ghost] of state.roamers.entries()) this.roamers[index]?.restore(ghost);
    for (const [index, train] of state.trains.entries()) this.trains[index]?.restore(train);
    ({ safeTicks: this.safeTicks, restTicks: this.restTicks, feast: this.feast } = state);
    this.distances.forget();
    this.listGhosts();
  }

  /** A mode deals with its own kinds of item, and with what follows from the others. */
  protected abstract take(item: Item, player: number): void;
  /** What a touch costs, beside the train. */
  protected abstract hurt(player: number, ghost: Ghost): void;

  /** Adds to the score, and returns what was added. */
  protected award(points: number): number {
    this.score += points;
    return points;
  }

  /** Every ghost but the followers. */
  protected loners(): readonly Ghost[] {
    return this.roamers;
  }

  protected readonly distanceToPacman: Distances = (cell) => this.distances.to(this.players)(cell);

  protected movePlayer(player: number, wishes: Steering, speed: number): void {
    const [train, pacman] = [this.trains[player], this.players[player]];
    if (!train || !pacman) return;
    const from = pacman.nearestCell;
    this.steer(player, wishes, speed);
    if (!train.track()) this.onWarp(player, from);
    train.move(speed, this.power > 0);
  }

  protected onWarp(_player: number, _from: Cell): void {}

  protected moveRoamers(speed: number): void {
    const isPowered = this.power > 0;
    // They back off from a player who has just been hurt, so that one mistake does not cost twice.
    const prey = { distanceTo: this.distanceToPacman, isPowered: isPowered || this.safeTicks.some(Boolean) };
    const steps = isPowered ? percentOf(speed, this.tuning.frightenedSpeed) : speed;
    for (const [index, ghost] of this.roamers.entries()) {
      const rest = this.restTicks[index] ?? 0;
      if (rest > 0) this.restTicks = this.restTicks.with(index, rest - 1);
      else if (ghost.isEaten) ghost.isEaten = this.distanceToPacman(ghost.cell) <= ROOM_TO_RETURN;
      else ghost.move(prey, steps);
    }
    if (this.safeTicks.some(Boolean)) this.safeTicks = this.safeTicks.map((ticks) => Math.max(0, ticks - 1));
  }

  /** The players eat first, so that a tie goes their way. */
  protected touchItems(): void {
    this.contacts.follow(this.players);
    for (const [player, pacman] of this.players.entries()) {
      for (const item of this.board.touchedBy(pacman)) {
        const { kind, cell } = item;
        this.board.take(item);
        if (kind === 'dot') {
          this.award(this.tuning.dotPoints);
          this.events.push({ type: 'dot-eaten', cell });
        } else if (kind === 'pill' || kind === 'green-pill') {
          if (this.power === 0) this.feast = { count: 0, points: 0 };
          this.power = this.fullPower;
          this.events.push({ type: 'pill-eaten', cell });
        } else if (kind === 'sleeper') {
          this.trains[player]?.join(cell);
          this.listGhosts();
          this.events.push({ type: 'woke', cell });
        }
        this.take(item, player);
      }
    }
  }

  protected touchGhosts(): void {
    this.contacts.follow(this.ghosts);
    for (const [player, pacman] of this.players.entries())
      for (const ghost of this.contacts.moversTouching(pacman, this.ghosts))
        if (this.status === 'playing' && this.ghosts.includes(ghost) && !ghost.isEaten) this.meet(player, ghost);
  }

  protected meet(player: number, ghost: Ghost): void {
    if (this.power === 0) this.strike(player, ghost);
    else if (ghost instanceof Follower) this.eatFollower(player, ghost);
    else {
      this.events.push({
        type: 'ghost-eaten',
        ghost,
        points: this.award(this.tuning.ghostPoints),
        cell: ghost.nearestCell,
      });
      this.sendHome(ghost, this.tuning.restTicks);
    }
  }

  protected strike(player: number, ghost: Ghost): void {
    const pacman = this.players[player];
    if (!pacman || this.safeTicks[player] || (ghost instanceof Follower && ghost.wakeTicks > 0)) return;
    this.safeTicks = this.safeTicks.with(player, this.tuning.safeTicks);
    this.events.push({ type: 'hurt', pacman });
    this.hurt(player, ghost);
  }

  protected sendHome(ghost: Ghost, restTicks: number): void {
    const index = this.loners().indexOf(ghost);
    Object.assign(ghost, { isEaten: true, cell: this.homes[index], progress: 0 });
    this.restTicks = this.restTicks.with(index, restTicks);
  }

  /** Ends a player's train, and returns the beds that its ghosts came from. */
  protected disband(player: number): Cell[] {
    const { followers = [] } = this.trains[player] ?? {};
    for (const { nearestCell: cell } of followers) this.events.push({ type: 'dozed-off', cell });
    this.trains[player]?.leave(...followers);
    this.listGhosts();
    return followers.map(({ bed }) => bed);
  }

  protected putToBed(beds: readonly Cell[]): void {
    for (const bed of beds) this.board.put('sleeper', bed, this.tuning.sleeperSize);
  }

  protected listGhosts(): void {
    const before = this.ghosts;
    this.ghosts = [...this.loners(), ...this.trains.flatMap(({ followers }) => followers)];
    for (const ghost of before) if (!this.ghosts.includes(ghost)) this.contacts.release(ghost);
  }

  protected eatFollower(player: number, ghost: Follower): void {
    const train = this.trains.find(({ followers }) => followers.includes(ghost));
    const count = this.feast.count + 1;
    const points = this.award(this.tuning.followerPoints * count);
    train?.leave(ghost);
    this.listGhosts();
    this.feast = { count, points: this.feast.points + points };
    this.power = Math.max(this.power, this.tuning.feastTicks);
    this.events.push({ type: 'follower-eaten', ghost, points, count });
    const pacman = this.players[player];
    if (!pacman || train?.followers.length !== 0 || count === 1) return;
    this.events.push({ type: 'train-eaten', pacman, ...this.feast });
    // Sleepers that wake from now on are a new train, so that this one is not celebrated again with each.
    this.feast = { count: 0, points: 0 };
  }
}
