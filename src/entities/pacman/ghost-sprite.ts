import { DIRECTIONS, type Direction } from '../../domain/core/direction';
import { secondsToTicks } from '../../domain/core/ticks';
import type { Ghost } from '../../domain/pacman/ghost';
import { SPAWN_SIZE } from '../../engine/pacman/tilemap/tiles';
import { type RenderContext, Sprite } from '../../engine/sprite';
import type { MazeLayers } from './maze-layers';
import { MeepleSprite } from './meeple-sprite';
import { ghostPicture } from './pictures';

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
  private readonly eyes: Sprite;

  constructor(renderContext: RenderContext, ghost: Ghost, layers: MazeLayers) {
    super(renderContext, ghostPicture(ghost.kind), ghost, layers);
    this.offbeatMs = ghost.cell * 97;
    this.eyes = new Sprite(renderContext, 'pacman/eyes', layers.tileSize * SPAWN_SIZE).setDepth(30).setVisible(false);
    this.setDepth(30).once('destroy', () => this.eyes.destroy());
  }

  /** `fright` is the ticks for which it can still be eaten. */
  draw(blend: number, timeMs: number, fright: number): void {
    const beat = (timeMs + this.offbeatMs) / HEM_MS;
    const isBlinking = fright < WARNING_TICKS && Math.floor(fright / BLINK_TICKS) % 2 === 0;
    const look = fright === 0 ? this.facing : isBlinking ? 'recovering' : 'frightened';
    const { isEaten } = this.figure;
    this.setFrame(LOOK[look] + (Math.floor(beat) % 2)).setVisible(!isEaten);
    this.glide(blend);
    this.y += Math.sin(beat) * this.layers.tileSize * 0.035;
    if (this.eyes.setVisible(isEaten).visible) this.eyes.setFrame(DIRECTIONS.indexOf(this.facing)).copyPosition(this);
  }
}
