import { type Direction, OPPOSITE } from '../core/direction';
import type { Random } from '../core/random';
import type { Cell, GhostKind } from '../level/maze';
import type { Distances, Paths } from '../level/paths';
import { Meeple } from './meeple';
import type { Gait } from './setup';

/** What a ghost can know about Pacman. */
export interface Prey {
  readonly distanceTo: Distances;
  readonly isPowered: boolean;
}

export abstract class Ghost extends Meeple {
  abstract readonly kind: GhostKind;
  private hasMoved = false;

  constructor(
    start: Cell,
    paths: Paths,
    gait: Gait,
    protected readonly random: Random,
  ) {
    super(start, paths, gait);
  }

  move(prey: Prey): void {
    if (this.progress === 0) this.direction = this.choose(this.paths.exits(this.cell), prey) ?? this.direction;
    this.hasMoved = true;
    this.walk();
  }

  /** Asked on the centre of every cell. */
  protected abstract choose(exits: readonly Direction[], prey: Prey): Direction | undefined;

  /** Any of `exits` at random, and the way back only when there is no other. */
  protected wander(exits: readonly Direction[]): Direction | undefined {
    const onward = this.hasMoved ? exits.filter((exit) => exit !== OPPOSITE[this.direction]) : exits;
    return this.random.pick(onward.length > 0 ? onward : exits);
  }
}

export class DumbGhost extends Ghost {
  readonly kind = 'dumb-ghost';

  protected choose(exits: readonly Direction[]): Direction | undefined {
    return this.wander(exits);
  }
}

export class SmartGhost extends Ghost {
  readonly kind = 'smart-ghost';

  /** The shortest path to Pacman or, while he is powered, the step that leads furthest from him. */
  protected choose(exits: readonly Direction[], { distanceTo, isPowered }: Prey): Direction | undefined {
    const distances = exits.map((exit) => distanceTo(this.paths.next(this.cell, exit) ?? this.cell));
    const best = isPowered ? Math.max(...distances) : Math.min(...distances);
    return this.wander(exits.filter((_, index) => distances[index] === best));
  }
}
