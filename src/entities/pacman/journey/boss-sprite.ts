import { HEADING } from '../../../domain/core/direction';
import type { Boss, BossPhase } from '../../../domain/pacman/journey/boss';
import type { RenderContext } from '../../../engine/sprite';
import { isMotionReduced } from '../../../theme/look';
import type { MazeLayers } from '../maze-layers';
import { MeepleSprite } from '../meeple-sprite';

const BOSS_CELLS = 3;
const FRAMES: Readonly<Record<BossPhase, number>> = { roaming: 0, warning: 2, charging: 3, dazed: 4, hurt: 5 };
const STEP_MS = 260;

export class BossSprite extends MeepleSprite<Boss> {
  /** `picture` is a strip of its poses, or a single frame while its world's pictures are on their way. */
  constructor(renderContext: RenderContext, picture: string, boss: Boss, layers: MazeLayers) {
    super(renderContext, picture, boss, layers, BOSS_CELLS);
    this.setDepth(31);
  }

  draw(blend: number, timeMs: number, fright: number): void {
    const { phase } = this.figure;
    const step = phase === 'roaming' ? Math.floor(timeMs / STEP_MS) % 2 : 0;
    const frame = fright > 0 && phase === 'roaming' ? FRAMES.hurt : FRAMES[phase] + step;
    const wobble = isMotionReduced.value ? 0 : Math.sin(timeMs / (phase === 'warning' ? 22 : 190));
    this.glide(blend);
    this.setFrame(this.texture.has(String(frame)) ? frame : 0).setAngle(phase === 'dazed' ? 9 * wobble : 0);
    if (HEADING[this.facing].x !== 0) this.setFlipX(this.facing === 'left');
    if (phase === 'warning') this.x += wobble * this.layers.tileSize * 0.06;
    // It cannot be touched while it is hurt.
    if (phase === 'hurt') this.alpha *= 0.6;
    this.stretch(1 + 0.025 * wobble, 1 - 0.025 * wobble);
  }
}
