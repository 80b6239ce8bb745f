import type { Point } from '../domain/core/direction';
import { isCalm, token } from '../theme/look';
import { type Easel, Sprite } from './sprite';

/** Above the play field, and below the figures, which must never be hidden. */
const DEPTH = 16;

/** Short-lived sparkle that cleans up after itself. Sizes are in `unit`s. None of it is known to the rules. */
export class Effects {
  constructor(
    private readonly easel: Easel,
    private readonly unit: number,
  ) {}

  /** Pictures that fly apart from a point. */
  burst({ x, y }: Point, picture: string, count: number, reach: number): void {
    if (isCalm.value) return;
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const distance = reach * this.unit * (0.55 + Math.random() * 0.45);
      const spark = new Sprite(this.easel, picture, this.unit * 0.6).setPosition(x, y).setRotation(angle);
      this.fade(spark, 320 + reach * 140, {
        x: x + Math.cos(angle) * distance,
        y: y + Math.sin(angle) * distance,
        scale: spark.scale * 0.4,
        rotation: angle + 2,
      });
    }
  }

  /** A picture that swells and fades, to draw the eye to a point. */
  ripple({ x, y }: Point, picture: string, size: number): void {
    const wave = new Sprite(this.easel, picture, this.unit * size).setPosition(x, y);
    if (!isCalm.value) wave.stretch(0.15);
    this.fade(wave, 650, { scale: wave.restScale });
  }

  popUp({ x, y }: Point, text: string, colour: string): void {
    const label = this.easel.scene.add.text(x, y - this.unit * 0.6, text, {
      fontFamily: token('font'),
      fontStyle: '700',
      fontSize: Math.round(this.unit * 0.75),
      color: token(colour),
      stroke: token('ink'),
      strokeThickness: this.unit * 0.16,
    });
    this.fade(label.setOrigin(0.5), 900, { y: label.y - (isCalm.value ? 0 : this.unit * 0.9) });
  }

  shake(strength: number): void {
    const camera = this.easel.scene.cameras.main;
    if (!isCalm.value) camera.shake(220, (strength * this.unit) / camera.width);
  }

  private fade(
    target: Phaser.GameObjects.Image | Phaser.GameObjects.Text,
    duration: number,
    to: Record<string, number>,
  ): void {
    this.easel.scene.tweens.add({
      targets: target.setDepth(DEPTH),
      ...to,
      alpha: { value: 0, ease: 'Cubic.easeIn' },
      duration,
      ease: 'Cubic.easeOut',
      onComplete: () => target.destroy(),
    });
  }
}
