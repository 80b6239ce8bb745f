import { type Direction, OPPOSITE } from '../core/direction';
import type { Random } from '../core/random';
import type { Cell, GhostKind } from './level/maze';
import type { Distances, Paths } from './level/paths';
import { Meeple, type MeepleState, type Movement } from './meeple';

export const PERSONALITIES = ['chaser', 'ambusher', 'flanker', 'shy'] as const;
export type Personality = (typeof PERSONALITIES)[number];

/** What a ghost of Time Trial can know about Pacman. */
export interface Prey {
  readonly distanceTo: Distances;
  readonly isPowered: boolean;
}

export interface GhostState extends MeepleState {
  readonly isEaten: boolean;
  readonly hasMoved: boolean;
  readonly random: number;
}

/** `Sight` is what it goes by when it chooses its way. */
export abstract class Ghost<Sight = never> extends Meeple {
  abstract readonly kind: GhostKind | Personality | 'follower' | 'boss';
  /** Only its eyes are left. */
  isEaten = false;
  private hasMoved = false;

  constructor(
    start: Cell,
    paths: Paths,
    movement: Movement,
    protected readonly random: Random,
  ) {
    super(start, paths, movement);
  }

  move(sight: Sight, steps: number): void {
    for (let left = steps; left > 0; left = this.walk(left)) {
      const choice = this.progress === 0 ? this.choose(this.paths.exits(this.cell), sight) : this.direction;
      this.hasMoved = true;
      if (choice === undefined) return;
      this.direction = choice;
    }
  }

  override snapshot(): GhostState {
    const { isEaten, hasMoved } = this;
    return { ...super.snapshot(), isEaten, hasMoved, random: this.random.snapshot() };
  }

  override restore(state: GhostState): void {
    super.restore(state);
    ({ isEaten: this.isEaten, hasMoved: this.hasMoved } = state);
    this.random.restore(state.random);
  }

  /** Asked on the centre of every cell. With no answer it stays there. */
  protected abstract choose(exits: readonly Direction[], sight: Sight): Direction | undefined;

  /** The open directions except a U-turn, which is allowed only in a dead end. */
  protected onward(exits: readonly Direction[]): readonly Direction[] {
    const back = OPPOSITE[this.direction];
    return this.hasMoved && exits.length > 1 ? exits.filter((exit) => exit !== back) : exits;
  }

  protected wander(exits: readonly Direction[]): Direction | undefined {
    return this.random.pick(this.onward(exits));
  }
}

export class DumbGhost extends Ghost<Prey> {
  readonly kind = 'dumb-ghost';

  protected choose(exits: readonly Direction[]): Direction | undefined {
    return this.wander(exits);
  }
}

export class SmartGhost extends Ghost<Prey> {
  readonly kind = 'smart-ghost';

  /** The shortest path to Pacman or, while he is powered, the step that leads furthest from him. */
  protected choose(exits: readonly Direction[], { distanceTo, isPowered }: Prey): Direction | undefined {
    let [least, best] = [Infinity, [] as Direction[]];
    for (const exit of exits) {
      const cost = (isPowered ? -1 : 1) * distanceTo(this.paths.next(this.cell, exit) ?? this.cell);
      if (cost < least) best = [exit];
      else if (cost === least) best.push(exit);
      least = Math.min(least, cost);
    }
    return this.wander(best);
  }
}
