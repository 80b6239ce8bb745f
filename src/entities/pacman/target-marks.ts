import type { Round } from '../../domain/pacman/round';
import { type RenderContext, Sprite } from '../../engine/sprite';
import type { MazeLayers } from './maze-layers';
import { ghostPicture } from './pictures';

/** Crosshairs on each ghost's target, with that ghost's face in them. A target beyond the maze is shown at its edge. */
export class TargetMarks {
  private marks?: readonly (readonly Sprite[])[];

  constructor(
    private readonly renderContext: RenderContext,
    private readonly round: Round,
    private readonly layers: MazeLayers,
  ) {}

  draw(isShown: boolean): void {
    const { renderContext, round, layers } = this;
    if (!isShown && !this.marks) return;
    this.marks ??= round.ghosts.map(({ kind }) => [
      new Sprite(renderContext, 'ui/target', layers.tileSize * 1.7).setDepth(17).setAlpha(0.75),
      new Sprite(renderContext, ghostPicture(kind), layers.tileSize * 0.85).setDepth(17),
    ]);
    this.marks.forEach((sprites, index) => {
      const ghost = round.ghosts[index];
      const target = isShown && ghost && round.targetOf(ghost);
      const { x, y } = layers.plan.project(target || { x: 0, y: 0 });
      const at = layers.pixelsOf({
        x: Math.max(0, Math.min(layers.plan.width - 1, x)),
        y: Math.max(0, Math.min(layers.plan.height - 1, y)),
      });
      for (const sprite of sprites) sprite.setVisible(Boolean(target)).copyPosition(at);
    });
  }
}
