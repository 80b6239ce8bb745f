import type { Direction } from '../core/direction';
import { Random } from '../core/random';
import { isOver, type RoundStatus, type Rules } from '../core/rules';
import type { Contacts, Item } from '../level/contacts';
import { type Cell, cellsOf, ghostStarts } from '../level/maze';
import { type Distances, Paths } from '../level/paths';
import { Board } from './board';
import type { PacmanEvent } from './events';
import { DumbGhost, type Ghost, SmartGhost } from './ghost';
import { Pacman } from './pacman';
import type { TimeTrialSetup } from './setup';

/** The direction that the player wishes for on this tick, if any. */
export type Steer = Direction | undefined;

/** One round of Time Trial: one life, every dot, against the clock. A step is one tick. */
export class TimeTrial implements Rules<Steer, PacmanEvent> {
  status: RoundStatus = 'ready';
  /** Ticks since the first move: the round's clock. */
  tick = 0;
  score = 0;
  /** Ticks for which Pacman still eats ghosts. */
  power = 0;
  ghosts: readonly Ghost[];
  /** The ghost that ended a lost round. */
  catcher?: Ghost;
  readonly pacman: Pacman;
  readonly board: Board;

  private readonly ghostPaths: Paths;
  private readonly pillRandom: Random;
  private hasGreenPillAppeared = false;
  private scent?: { readonly from: Cell; readonly distances: Distances };
  private events: PacmanEvent[] = [];

  constructor(
    readonly setup: TimeTrialSetup,
    private readonly contacts: Contacts,
  ) {
    const { maze, seed } = setup;
    const [start] = cellsOf(maze, 'player');
    if (start === undefined) throw new RangeError('A maze needs a Pacman');
    this.pacman = new Pacman(start, new Paths(maze, 'pacman'), setup.pacman, setup.lateTurnTicks);
    this.ghostPaths = new Paths(maze, 'ghost');
    // A stream for each ghost: what happens to one can never change where another wanders.
    this.ghosts = ghostStarts(maze).map((cell, index) => {
      const Kind = maze.cells[cell] === 'smart-ghost' ? SmartGhost : DumbGhost;
      return new Kind(cell, this.ghostPaths, setup.ghost, new Random(seed, `ghost ${index}`));
    });
    this.board = new Board(maze, setup.itemSize, contacts);
    this.pillRandom = new Random(seed, 'green pill');
  }

  step(wish: Steer): readonly PacmanEvent[] {
    this.events = [];
    if (this.status === 'ready' && wish !== undefined) {
      this.status = 'playing';
      this.events.push({ type: 'started' });
    }
    if (this.status !== 'playing') return this.events;

    this.tick++;
    if (this.power > 0 && --this.power === 0) this.events.push({ type: 'power-ended' });
    this.moveFigures(wish);
    // The order settles every tie in the player's favour: he eats first, and a win comes before a loss.
    for (const item of this.contacts.itemsTouching(this.pacman)) this.eat(item);
    this.trampleGreenPill();
    const met = this.contacts.moversTouching(this.pacman, this.ghosts);
    if (this.power > 0) for (const ghost of met) this.eatGhost(ghost);
    this.settle(this.power > 0 ? undefined : met[0]);
    if (!isOver(this.status)) this.dropGreenPill();
    return this.events;
  }

  private moveFigures(wish: Steer): void {
    this.pacman.move(wish);
    const prey = { distanceTo: this.distanceToPacman, isPowered: this.power > 0 };
    for (const ghost of this.ghosts) ghost.move(prey);
    this.contacts.follow([this.pacman, ...this.ghosts]);
  }

  /** One search serves all smart ghosts until Pacman reaches another cell. */
  private readonly distanceToPacman: Distances = (cell) => {
    const from = this.pacman.nearestCell;
    if (this.scent?.from !== from) this.scent = { from, distances: this.ghostPaths.distancesFrom([from]) };
    return this.scent.distances(cell);
  };

  private eat(item: Item): void {
    this.board.take(item);
    if (item.kind === 'dot') this.score++;
    else this.power = this.setup.powerTicks;
    this.events.push({ type: item.kind === 'dot' ? 'dot-eaten' : 'pill-eaten', cell: item.cell });
  }

  private eatGhost(ghost: Ghost): void {
    this.ghosts = this.ghosts.filter((other) => other !== ghost);
    const dot = this.under(ghost, 'dot');
    if (dot) this.eat(dot);
    this.events.push({ type: 'ghost-eaten', ghost, withDot: dot !== undefined });
  }

  private trampleGreenPill(): void {
    if (this.board.greenPill === undefined) return;
    for (const ghost of this.ghosts) {
      const pill = this.under(ghost, 'green-pill');
      if (!pill) continue;
      this.board.take(pill);
      this.events.push({ type: 'pill-destroyed', cell: pill.cell });
    }
  }

  private under(ghost: Ghost, kind: Item['kind']): Item | undefined {
    return this.contacts.itemsTouching(ghost).find((item) => item.kind === kind);
  }

  private settle(catcher: Ghost | undefined): void {
    if (this.board.dots.size === 0) {
      this.status = 'won';
      this.events.push({ type: 'won' });
    } else if (catcher) {
      this.status = 'lost';
      this.catcher = catcher;
      this.events.push({ type: 'lost' });
    }
  }

  /** Where figures cover every dot cell, the pill waits for the first one to come free. */
  private dropGreenPill(): void {
    if (this.hasGreenPillAppeared || this.tick < this.setup.greenPillTick) return;
    const taken = new Set([this.pacman, ...this.ghosts].flatMap((figure) => [figure.cell, figure.nextCell]));
    const cell = this.pillRandom.pick(this.board.dotCells.filter((dot) => !taken.has(dot)));
    if (cell === undefined) return;
    this.hasGreenPillAppeared = true;
    this.board.put('green-pill', cell);
    this.events.push({ type: 'pill-appeared', cell });
  }
}
