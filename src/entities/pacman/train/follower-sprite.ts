import { pointOf } from '../../../domain/pacman/level/maze';
import type { Follower } from '../../../domain/pacman/train/train';
import type { RenderContext } from '../../../engine/sprite';
import { GhostSprite } from '../ghost-sprite';
import type { MazeLayers } from '../maze-layers';

/** The share of the way to its place in the train that is still left after a tick. */
const FLYING_LAG = 0.87;

/** It leaves its bed, flies to the end of the train, and is pale for as long as it is harmless. */
export class FollowerSprite extends GhostSprite {
  constructor(
    renderContext: RenderContext,
    private readonly follower: Follower,
    layers: MazeLayers,
  ) {
    super(renderContext, follower, layers);
    if (follower.wakeTicks > 0) this.shown = pointOf(layers.plan.maze, follower.bed);
    this.setDepth(28);
  }

  override draw(blend: number, timeMs: number, fright: number): void {
    super.draw(blend, timeMs, fright);
    if (this.follower.wakeTicks > 0) this.alpha *= 0.6;
  }

  protected override isJump(cells: number): boolean {
    return this.follower.wakeTicks === 0 && super.isJump(cells);
  }

  protected override lagFor(): number {
    return this.follower.wakeTicks > 0 ? FLYING_LAG : 0;
  }
}
