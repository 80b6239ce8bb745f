import { Random } from '../core/random';
import { Board, type BoardState } from './board';
import { DumbGhost, type Ghost, type GhostState, type Prey, SmartGhost } from './ghost';
import type { Contacts, Item } from './level/contacts';
import { type Cell, ghostStarts } from './level/maze';
import { Paths } from './level/paths';
import { Pacman, type PacmanState } from './pacman';
import { PlayerDistances } from './player-distances';
import { Round, type RoundState, type Steering, startsOf } from './round';
import type { TimeTrialSetup } from './setup';

export interface TimeTrialState extends RoundState {
  readonly board: BoardState;
  readonly players: readonly PacmanState[];
  /** For every ghost that the round began with. */
  readonly ghosts: readonly (GhostState & { readonly isGone: boolean })[];
  readonly pillRandom: number;
  readonly hasGreenPillAppeared: boolean;
}

/** One round of Time Trial: one life, every dot, against the clock. Of two players, one is enough to finish it. */
export class TimeTrial extends Round {
  ghosts: readonly Ghost<Prey>[];
  readonly players: readonly [Pacman, ...Pacman[]];
  readonly board: Board;
  readonly fullPower: number;
  readonly pace: Round['pace'];

  /** The players who have not been caught. */
  private runners: readonly Pacman[];
  /** With those that have been eaten. */
  private readonly allGhosts: readonly Ghost<Prey>[];
  private readonly ghostPaths: Paths;
  private readonly pillRandom: Random;
  private hasGreenPillAppeared = false;
  private readonly distances = new PlayerDistances((cells) => this.ghostPaths.distancesFrom(cells));

  constructor(
    readonly setup: TimeTrialSetup,
    contacts: Contacts,
  ) {
    super(contacts);
    const { maze, seed } = setup;
    const paths = new Paths(maze, 'pacman');
    const [first, ...others] = startsOf(paths, setup.players);
    const pacmanAt = (start: Cell): Pacman =>
      new Pacman(start, paths, setup.pacman, { early: 0, late: setup.lateTurnTicks });
    this.players = [pacmanAt(first), ...others.map(pacmanAt)];
    this.runners = this.players;
    this.ghostPaths = new Paths(maze, 'ghost');
    // A stream for each ghost: what happens to one can never change where another wanders.
    this.ghosts = ghostStarts(maze).map((cell, index) => {
      const Kind = maze.cells[cell] === 'smart-ghost' ? SmartGhost : DumbGhost;
      return new Kind(cell, this.ghostPaths, setup.ghost, new Random(seed, `ghost ${index}`));
    });
    this.allGhosts = this.ghosts;
    this.board = new Board(maze, setup.itemSize, contacts);
    this.pillRandom = new Random(seed, 'green pill');
    this.fullPower = setup.powerTicks;
    this.pace = { pacman: setup.pacman.cycle, ghost: setup.ghost.cycle };
  }

  get isCleared(): boolean {
    return this.status === 'won';
  }

  isFrightened(): boolean {
    return this.power > 0;
  }

  override snapshot(): TimeTrialState {
    return {
      ...super.snapshot(),
      board: this.board.snapshot(),
      players: this.players.map((pacman) => pacman.snapshot()),
      ghosts: this.allGhosts.map((ghost) => ({ ...ghost.snapshot(), isGone: !this.ghosts.includes(ghost) })),
      pillRandom: this.pillRandom.snapshot(),
      hasGreenPillAppeared: this.hasGreenPillAppeared,
    };
  }

  override restore(state: TimeTrialState): void {
    super.restore(state);
    this.board.restore(state.board);
    for (const [index, pacman] of state.players.entries()) this.players[index]?.restore(pacman);
    for (const [index, ghost] of state.ghosts.entries()) this.allGhosts[index]?.restore(ghost);
    this.runners = this.players.filter(({ isCaught }) => !isCaught);
    this.ghosts = this.allGhosts.filter((_, index) => !state.ghosts[index]?.isGone);
    this.pillRandom.restore(state.pillRandom);
    this.hasGreenPillAppeared = state.hasGreenPillAppeared;
  }

  protected play(wishes: Steering): void {
    const { contacts, runners } = this;
    this.drainPower();
    for (let player = 0; player < this.players.length; player++) this.steer(player, wishes, 1);
    const prey = { distanceTo: this.distances.to(this.runners), isPowered: this.power > 0 };
    for (const ghost of this.ghosts) ghost.move(prey, 1);
    contacts.follow(runners);
    contacts.follow(this.ghosts);
    // The order settles every tie in the players' favour: they eat first, and a win comes before a loss.
    for (const pacman of runners) for (const item of this.board.touchedBy(pacman)) this.eat(item);
    this.trampleGreenPill();
    for (const pacman of runners) {
      const met = contacts.moversTouching(pacman, this.ghosts);
      if (this.power > 0) for (const ghost of met) this.eatGhost(ghost);
      else if (met[0] && this.board.dots.size > 0) {
        this.catch(pacman, met[0]);
        this.runners = this.runners.filter((other) => other !== pacman);
      }
    }
    if (this.board.dots.size === 0) this.end('won');
    else if (this.runners.length === 0) this.end('lost');
    else this.dropGreenPill();
  }

  private eat(item: Item): void {
    this.board.take(item);
    if (item.kind === 'dot') this.score++;
    else this.power = this.fullPower;
    this.events.push({ type: item.kind === 'dot' ? 'dot-eaten' : 'pill-eaten', cell: item.cell });
  }

  private eatGhost(ghost: Ghost): void {
    this.ghosts = this.ghosts.filter((other) => other !== ghost);
    const dot = this.board.touchedBy(ghost).find(({ kind }) => kind === 'dot');
    if (dot) this.eat(dot);
    this.events.push({ type: 'ghost-eaten', ghost, points: dot ? 1 : 0 });
  }

  private trampleGreenPill(): void {
    const [pill] = this.board.itemsOf('green-pill').values();
    if (!pill || !this.contacts.isTouched(pill, this.ghosts)) return;
    this.board.take(pill);
    this.events.push({ type: 'pill-destroyed', cell: pill.cell });
  }

  /** Where figures cover every dot cell, the pill waits for the first one to come free. */
  private dropGreenPill(): void {
    if (this.hasGreenPillAppeared || this.tick < this.setup.greenPillTick) return;
    const taken = new Set([...this.runners, ...this.ghosts].flatMap((figure) => [figure.cell, figure.nextCell]));
    const cell = this.pillRandom.pick(this.board.dotCells.filter((dot) => !taken.has(dot)));
    if (cell === undefined) return;
    this.hasGreenPillAppeared = true;
    this.board.put('green-pill', cell);
    this.events.push({ type: 'pill-appeared', cell });
  }
}
