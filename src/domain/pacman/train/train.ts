import { type Direction, OPPOSITE } from '../../core/direction';
import { History, type HistoryState } from '../../core/history';
import { Random } from '../../core/random';
import { Ghost } from '../ghost';
import { UNITS_PER_CELL } from '../level/contacts';
import type { Cell } from '../level/maze';
import type { Pacman } from '../pacman';
import { percentOf, type TrainTuning } from './tuning';

/** A cell that the player has walked through, and the direction in which they entered it. */
interface Footstep {
  readonly cell: Cell;
  readonly direction: Direction;
}

export interface TrainState {
  readonly trail: HistoryState<Footstep>;
  readonly followers: readonly Pick<Follower, 'bed' | 'along' | 'wakeTicks'>[];
}

/** A sleeper that has woken. It chooses nothing: its train puts it on the player's trail. */
export class Follower extends Ghost {
  readonly kind = 'follower';
  /** How far it has come along the trail, in units. */
  along = 0;
  /** It is harmless until these are up. */
  wakeTicks = 0;

  constructor(
    readonly bed: Cell,
    { paths, movement }: Pacman,
  ) {
    super(bed, paths, movement, new Random(0));
  }

  protected choose(): undefined {
    return undefined;
  }
}

/** The ghosts that follow one player's exact trail, the nearest first. */
export class Train {
  followers: readonly Follower[] = [];
  private readonly trail = new History<Footstep>();

  constructor(
    private readonly pacman: Pacman,
    private readonly tuning: TrainTuning,
  ) {
    this.trail.push({ cell: pacman.cell, direction: pacman.direction });
  }

  /** The cells that the train lies on or has yet to cross, from its last follower to the player. */
  get route(): Cell[] {
    const last = this.followers.at(-1);
    return last ? this.trail.items.slice(Math.floor(last.along / UNITS_PER_CELL)).map(({ cell }) => cell) : [];
  }

  /** Call after the player has moved. Returns false if they have left the trail by a warp, where no ghost can follow. */
  track(): boolean {
    const { nearestCell: cell, direction, paths } = this.pacman;
    const { items } = this.trail;
    const last = items.at(-1)?.cell ?? cell;
    if (cell === last) return true;
    const isWalked = paths.next(last, direction) === cell;
    // A step that is taken back is rubbed out, so that the train does not rush at a player who has missed a turn.
    // With no train it stays, or the next sleeper would turn up in front of them.
    const isUntrodden = (this.followers[0]?.along ?? Infinity) <= (items.length - 2) * UNITS_PER_CELL;
    const isUndone = isWalked && isUntrodden && items.at(-2)?.cell === cell;
    if (!isWalked || isUndone) this.trail.restore({ items, length: isUndone ? items.length - 1 : 0 });
    if (!isUndone) this.trail.push({ cell, direction });
    return isWalked;
  }

  /** The sleeper of this bed joins at the end. */
  join(bed: Cell): void {
    const { trainLead, trainSpacing, wakeTicks } = this.tuning;
    const last = this.followers.at(-1);
    const along = Math.max(0, last ? last.along - trainSpacing : this.playerAlong - trainLead);
    this.followers = [...this.followers, this.placed({ bed, along, wakeTicks })];
  }

  leave(...gone: readonly Ghost[]): void {
    this.followers = this.followers.filter((follower) => !gone.includes(follower));
  }

  /** `speed` is the player's. */
  move(speed: number, isFrightened: boolean): void {
    const { trainLead, trainSpacing, trainClosing, trainCatchUp, frightenedSpeed } = this.tuning;
    const most = percentOf(speed, isFrightened ? frightenedSpeed : trainCatchUp);
    let limit = (this.trail.items.length - 1) * UNITS_PER_CELL;
    for (const follower of this.followers) {
      const wanted =
        follower === this.followers[0]
          ? Math.max(percentOf(speed, trainClosing), this.playerAlong - trainLead - follower.along)
          : most;
      follower.along += Math.max(0, Math.min(wanted, most, limit - follower.along));
      follower.wakeTicks = Math.max(0, follower.wakeTicks - 1);
      this.place(follower);
      limit = follower.along - trainSpacing;
    }
  }

  snapshot(): TrainState {
    const followers = this.followers.map(({ bed, along, wakeTicks }) => ({ bed, along, wakeTicks }));
    return { trail: this.trail.snapshot(), followers };
  }

  restore(state: TrainState): void {
    this.trail.restore(state.trail);
    this.followers = state.followers.map((follower) => this.placed(follower));
  }

  private get playerAlong(): number {
    const { progress, direction } = this.pacman;
    const entered = this.trail.items.at(-1)?.direction;
    const isArriving = progress * 2 > UNITS_PER_CELL;
    const isShort = entered === (isArriving ? direction : OPPOSITE[direction]);
    const off = isArriving ? UNITS_PER_CELL - progress : progress;
    return (this.trail.items.length - 1) * UNITS_PER_CELL + (isShort ? -off : off);
  }

  private placed({ bed, along, wakeTicks }: TrainState['followers'][number]): Follower {
    const follower = Object.assign(new Follower(bed, this.pacman), { along, wakeTicks });
    this.place(follower);
    return follower;
  }

  private place(follower: Follower): void {
    const index = Math.floor(follower.along / UNITS_PER_CELL);
    const here = this.trail.items[index];
    if (!here) return;
    follower.cell = here.cell;
    follower.progress = follower.along % UNITS_PER_CELL;
    follower.direction = (follower.progress > 0 ? (this.trail.items[index + 1] ?? here) : here).direction;
  }
}
