import type { Direction } from '../../domain/core/direction';
import { secondsToTicks } from '../../domain/core/ticks';
import type { Ghost } from '../../domain/pacman/ghost';
import type { Easel } from '../../engine/sprite';
import type { MazeLayers } from './maze-layers';
import { MeepleSprite } from './meeple-sprite';

/** A ghost's strip has two frames, with the hem waving, for each of these looks. */
const LOOK: Readonly<Record<Direction | 'frightened' | 'recovering', number>> = {
  right: 0,
  down: 2,
  left: 4,
  up: 6,
  frightened: 8,
  recovering: 10,
};
const WARNING_TICKS = secondsToTicks(1.6);
/** Two and a half flashes a second, within the safe limit of three. */
const BLINK_TICKS = 12;
const HEM_MS = 170;

export class GhostSprite extends MeepleSprite<Ghost> {
  private readonly offbeatMs: number;

  constructor(easel: Easel, ghost: Ghost, layers: MazeLayers) {
    super(easel, `pacman/${ghost.kind}`, ghost, layers);
    this.offbeatMs = ghost.cell * 97;
    this.setDepth(30);
  }

  /** `power` is the ticks for which Pacman still eats ghosts. */
  draw(blend: number, timeMs: number, power: number): void {
    const beat = (timeMs + this.offbeatMs) / HEM_MS;
    const isBlinking = power < WARNING_TICKS && Math.floor(power / BLINK_TICKS) % 2 === 0;
    const fright = isBlinking ? 'recovering' : 'frightened';
    this.setFrame(LOOK[power > 0 ? fright : this.facing] + (Math.floor(beat) % 2));
    this.glide(blend);
    this.y += Math.sin(beat) * this.layers.tileSize * 0.035;
  }

  vanish(): void {
    this.scene.tweens.add({
      targets: this,
      scale: 0,
      alpha: 0,
      duration: 260,
      ease: 'Back.easeIn',
      onComplete: () => this.destroy(),
    });
  }
}
