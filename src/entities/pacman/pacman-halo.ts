import { DIRECTIONS, HEADING, type Point } from '../../domain/core/direction';
import { TICKS_PER_SECOND } from '../../domain/core/ticks';
import type { Pacman } from '../../domain/pacman/pacman';
import type { Round } from '../../domain/pacman/round';
import { type RenderContext, Sprite } from '../../engine/sprite';
import type { MazeLayers } from './maze-layers';

/** What the player must know without looking away from Pacman: where he can start, and how long his power lasts. */
export class PacmanHalo {
  private readonly arrows: readonly { sprite: Sprite; heading: Point }[];
  private readonly aura: Sprite;
  /** One for each second of power. */
  private readonly pips: readonly Sprite[];
  private isShown = true;

  constructor(
    renderContext: RenderContext,
    private readonly pacman: Pacman,
    private readonly round: Round,
    private readonly layers: MazeLayers,
  ) {
    const { tileSize, plan } = layers;
    this.arrows = pacman.paths.exits(pacman.cell).map((exit) => {
      const direction = plan.toScreen(exit);
      const sprite = new Sprite(renderContext, 'pacman/start-arrow', tileSize).setAngle(
        90 * DIRECTIONS.indexOf(direction),
      );
      return { sprite: sprite.setDepth(15), heading: HEADING[direction] };
    });
    this.aura = new Sprite(renderContext, 'pacman/aura', tileSize * 3).setDepth(15);
    const seconds = Math.ceil(round.fullPower / TICKS_PER_SECOND);
    this.pips = Array.from({ length: seconds }, () =>
      new Sprite(renderContext, 'pacman/pip', tileSize * 0.6).setDepth(35),
    );
  }

  destroy(): void {
    for (const sprite of [this.aura, ...this.pips, ...this.arrows.map((arrow) => arrow.sprite)]) sprite.destroy();
  }

  draw({ x, y }: Point, timeMs: number): void {
    const { tileSize } = this.layers;
    const { status, power } = this.round;
    const isWaiting = !this.pacman.isAwake && !this.pacman.isCaught;
    const seconds = status === 'playing' && !this.pacman.isCaught ? power / TICKS_PER_SECOND : 0;
    const wasShown = this.isShown;
    this.isShown = isWaiting || seconds > 0;
    if (!this.isShown && !wasShown) return;
    const reach = tileSize * (1.02 + 0.08 * Math.sin(timeMs / 160));
    for (const { sprite, heading } of this.arrows)
      sprite.setVisible(isWaiting).setPosition(x + heading.x * reach, y + heading.y * reach);
    this.aura.setPosition(x, y).setAlpha(Math.min(1, seconds));
    this.pips.forEach((pip, index) => {
      const angle = timeMs / 500 + (index / this.pips.length) * 2 * Math.PI;
      const left = Math.min(1, seconds - index);
      pip.setVisible(left > 0).stretch(0.4 + 0.6 * left);
      pip.setPosition(x + Math.cos(angle) * tileSize * 0.98, y + Math.sin(angle) * tileSize * 0.98);
    });
  }
}
