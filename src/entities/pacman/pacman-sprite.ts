import type { Direction } from '../../domain/core/direction';
import type { Pacman } from '../../domain/pacman/pacman';
import type { Easel } from '../../engine/sprite';
import { isCalm } from '../../theme/look';
import type { MazeLayers } from './maze-layers';
import { MeepleSprite } from './meeple-sprite';

/** The frames of pacman/player: four from a wide open to a shut mouth, then two faces. */
const CHOMP = [3, 2, 1, 0, 0, 1, 2, 3];
const FRAME = { resting: 1, caught: 4, cheering: 5 } as const;
/** Facing left is mirrored and not turned, so that his eye stays on top. */
const ANGLE: Readonly<Record<Direction, number>> = { right: 0, down: 90, left: 0, up: -90 };
/** Chomping faster than this is a blur. */
const FASTEST_CHOMP_TICKS = 11;

export class PacmanSprite extends MeepleSprite<Pacman> {
  private isPosing = false;

  constructor(easel: Easel, pacman: Pacman, layers: MazeLayers) {
    super(easel, 'pacman/player', pacman, layers);
    this.setDepth(20);
  }

  /** `ticks` is the round's clock, with its fraction. */
  draw(blend: number, ticks: number, isPowered: boolean): void {
    if (this.isPosing) return;
    this.glide(blend);
    const phase = (ticks / Math.max(FASTEST_CHOMP_TICKS, this.figure.gait.cycle)) % 1;
    const squash = this.isMoving ? 0.035 * Math.sin(phase * 2 * Math.PI) : 0;
    const size = isPowered ? 1.15 : 1;
    this.setFrame(this.isMoving ? (CHOMP[Math.floor(phase * CHOMP.length)] ?? 0) : FRAME.resting);
    this.setAngle(ANGLE[this.facing]).setFlipX(this.facing === 'left');
    this.stretch(size + squash, size - squash);
  }

  /** He gasps, spins away to nothing, and `onGone` is told. */
  faint(onGone: () => void): void {
    this.pose(FRAME.caught).setDepth(40);
    this.scene.tweens.chain({
      targets: this,
      tweens: [
        { scale: this.restScale * 1.35, duration: 320, ease: 'Back.easeOut' },
        { scale: 0, angle: isCalm.value ? 0 : 540, duration: 520, ease: 'Cubic.easeIn', onComplete: onGone },
      ],
    });
  }

  cheer(): void {
    this.pose(FRAME.cheering);
    if (isCalm.value) return;
    const y = this.y - this.layers.tileSize * 0.45;
    this.scene.tweens.add({
      targets: this,
      y,
      scale: this.restScale * 1.3,
      duration: 230,
      ease: 'Quad.easeOut',
      yoyo: true,
      repeat: 4,
    });
  }

  private pose(frame: number): this {
    this.isPosing = true;
    this.glide(1);
    return this.setFrame(frame).setAngle(0).setFlipX(false).setAlpha(1).stretch(1);
  }
}
