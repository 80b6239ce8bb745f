import { DIRECTIONS } from '../../../domain/core/direction';
import type { Journey } from '../../../domain/pacman/journey/journey';
import { type TunnelMouth, tunnelsOf } from '../../../domain/pacman/level/tunnels';
import { Sprite } from '../../../engine/sprite';
import type { Layer, LayerContext } from '../round-view';

/** The frames of pacman/extras/tunnel, which differ in shape and colour. */
const SIGNS = 4;
/** A maze with an open edge has a tunnel in every row, and signs would only be clutter. */
const MOST_TUNNELS = 8;
const WARNING_CELLS = 4;

/** The same sign on both ends of a tunnel, and a warning where a ghost is about to come out. */
export class TunnelLayer implements Layer {
  private readonly ends: readonly { readonly far: TunnelMouth; readonly warning: Sprite }[];

  constructor(
    { renderContext, layers }: LayerContext,
    private readonly round: Journey,
  ) {
    const spriteAt = ({ cell, outward }: TunnelMouth, picture: string, cells: number, turn = 0): Sprite =>
      new Sprite(renderContext, `pacman/extras/${picture}`, layers.tileSize * cells)
        .copyPosition(layers.centreOf(cell))
        .setAngle(90 * DIRECTIONS.indexOf(layers.plan.toScreen(outward)) + turn)
        .setDepth(6);
    const tunnels = tunnelsOf(round.pacman.paths);
    this.ends = (tunnels.length > MOST_TUNNELS ? [] : tunnels).flatMap(([one, other], index) =>
      [[one, other] as const, [other, one] as const].map(([near, far]) => {
        spriteAt(near, 'tunnel', 1.1).setFrame(index % SIGNS);
        return { far, warning: spriteAt(near, 'danger', 1.5, 180).setVisible(false) };
      }),
    );
  }

  show(): void {
    const { ghosts, power, setup } = this.round;
    const { width } = setup.maze;
    for (const { far, warning } of this.ends) {
      const step = far.outward === 'left' ? 1 : far.outward === 'right' ? -1 : far.outward === 'up' ? width : -width;
      const isComing = ghosts.some(({ cell, direction, isEaten }) => {
        const cells = (cell - far.cell) / step;
        return !isEaten && direction === far.outward && Number.isInteger(cells) && cells >= 0 && cells < WARNING_CELLS;
      });
      warning.setVisible(isComing && power === 0);
    }
  }

  draw(): void {}
}
