import type { Direction, Point } from '../core/direction';
import { History, type HistoryState } from '../core/history';
import type { RoundStatus, Rules, Snapshots } from '../core/rules';
import type { Board } from './board';
import type { PacmanEvent } from './events';
import type { Ghost } from './ghost';
import type { Contacts } from './level/contacts';
import { type Cell, playerStarts } from './level/maze';
import { type Paths, UNREACHABLE } from './level/paths';
import type { Pacman } from './pacman';

export type PlayerCount = 1 | 2;

/** A "wish": the direction that a player is asking for on this tick, if any. */
export type Steer = Direction | undefined;
/** One for each player. */
export type Steering = readonly Steer[];

/** A direction input that changed something. Replays store only these, which is enough to repeat the round. */
export interface Turn {
  readonly tick: number;
  readonly player: number;
  readonly direction: Direction;
}

export interface RoundState {
  readonly status: RoundStatus;
  readonly tick: number;
  readonly score: number;
  readonly power: number;
  readonly catcher?: Pick<Ghost, 'kind'>;
  readonly turns: HistoryState<Turn>;
}

/** What every mode is made of: players, ghosts and a board, on a clock that starts with the first move. A step is one tick. */
export abstract class Round implements Rules<Steering, PacmanEvent>, Snapshots<RoundState> {
  status: RoundStatus = 'ready';
  /** Ticks since the first move. */
  tick = 0;
  score = 0;
  /** Ticks for which ghosts can still be eaten. */
  power = 0;
  /** The ghost that caught somebody last. */
  catcher?: Pick<Ghost, 'kind'>;
  private readonly turnHistory = new History<Turn>();
  protected events: PacmanEvent[] = [];

  abstract readonly board: Board;
  abstract readonly players: readonly [Pacman, ...Pacman[]];
  abstract readonly ghosts: readonly Ghost[];
  /** The ticks of power that a pill gives. */
  abstract readonly fullPower: number;
  /** The ticks that a figure now takes for a cell. */
  abstract readonly pace: { readonly pacman: number; readonly ghost: number };

  constructor(protected readonly contacts: Contacts) {}

  get pacman(): Pacman {
    return this.players[0];
  }

  get turns(): readonly Turn[] {
    return this.turnHistory.items;
  }

  abstract get isCleared(): boolean;

  /** After a maze or a life, while nobody can move. */
  get isInBreak(): boolean {
    return false;
  }

  abstract isFrightened(ghost: Ghost): boolean;

  /** What a bonus item is worth. */
  get bonusPoints(): number {
    return 0;
  }

  /** The cell that a ghost steers by, if it does. */
  targetOf(_ghost: Ghost): Point | undefined {
    return undefined;
  }

  step(wishes: Steering): readonly PacmanEvent[] {
    this.events = [];
    if (this.status === 'ready' && this.players.some((_, player) => wishes[player] !== undefined)) {
      this.status = 'playing';
      this.events.push({ type: 'started' });
    }
    if (this.status !== 'playing') return this.events;
    this.tick++;
    this.play(wishes);
    return this.events;
  }

  /** A mode adds its board and its figures. */
  snapshot(): RoundState {
    const { status, tick, score, power, catcher } = this;
    return { status, tick, score, power, catcher, turns: this.turnHistory.snapshot() };
  }

  restore(state: RoundState): void {
    ({ status: this.status, tick: this.tick, score: this.score, power: this.power, catcher: this.catcher } = state);
    this.turnHistory.restore(state.turns);
  }

  protected abstract play(wishes: Steering): void;

  protected drainPower(): void {
    if (this.power > 0 && --this.power === 0) this.events.push({ type: 'power-ended' });
  }

  protected steer(player: number, wishes: Steering, steps: number): void {
    const direction = wishes[player];
    if (this.players[player]?.move(direction, steps) && direction)
      this.turnHistory.push({ tick: this.tick, player, direction });
  }

  protected catch(pacman: Pacman, ghost: Ghost): void {
    pacman.isCaught = true;
    this.catcher = { kind: ghost.kind };
    this.events.push({ type: 'caught', pacman });
  }

  protected end(outcome: 'won' | 'lost'): void {
    this.status = outcome;
    this.events.push({ type: outcome });
  }
}

/** Player two starts at the maze's second Pacman, if he can get to the dots from there, or else beside the first. */
export function startsOf(paths: Paths, players: PlayerCount): [Cell, ...Cell[]] {
  const [first, second] = playerStarts(paths.maze);
  if (first === undefined) throw new RangeError('A maze needs a Pacman');
  if (players === 1) return [first];
  if (second !== undefined && paths.distancesFrom([first])(second) !== UNREACHABLE) return [first, second];
  // To the left where there is room, as WASD is on the keyboard.
  const way = paths.isOpen(first, 'left') ? 'left' : (paths.exits(first)[0] ?? 'left');
  const beside = paths.next(first, way) ?? first;
  return [first, paths.next(beside, way) ?? beside];
}
