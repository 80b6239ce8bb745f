import type { Point } from '../domain/core/direction';
import { isMotionReduced } from '../theme/look';
import { easeOut, mix, progress } from './motion';
import { Image } from './phaser';
import { type RenderContext, Sprite } from './sprite';

/** Above the play field, and below the figures, which must never be hidden. */
const DEPTH = 16;
const SHAKE_MS = 220;

interface Effect {
  readonly image: Image;
  readonly startMs: number;
  readonly lengthMs: number;
  /** `share` runs from 0 to 1, quickly at first. */
  move(share: number): void;
  readonly label?: string;
}

/** Short-lived sparkle that cleans up after itself. Sizes are in `unit`s. None of it is known to the rules. */
export class Effects {
  private effects: Effect[] = [];
  private nowMs = 0;
  private shaking = { startMs: 0, strength: 0 };

  constructor(
    private readonly renderContext: RenderContext,
    private readonly unit: number,
  ) {}

  /** The screen shake's current offset. */
  get jolt(): Point {
    const reach = this.shaking.strength * this.unit * (1 - progress(this.nowMs, this.shaking.startMs, SHAKE_MS));
    return { x: reach * Math.sin(this.nowMs / 7), y: reach * Math.cos(this.nowMs / 11) };
  }

  draw(timeMs: number): void {
    this.nowMs = timeMs;
    if (this.effects.length === 0) return;
    this.effects = this.effects.filter(({ image, startMs, lengthMs, move, label }) => {
      const share = progress(timeMs, startMs, lengthMs);
      move(easeOut(share));
      if (share < 1) return image.setAlpha(1 - share ** 3);
      image.destroy();
      if (label && !this.effects.some((other) => other.label === label && other.image.active))
        this.renderContext.textures.remove(label);
      return false;
    });
  }

  /** Pictures that fly apart from a point. */
  burst({ x, y }: Point, picture: string, count: number, reach: number): void {
    if (isMotionReduced.value) return;
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const distance = reach * this.unit * (0.55 + Math.random() * 0.45);
      const spark = new Sprite(this.renderContext, picture, this.unit * 0.6);
      this.fade(spark, 320 + reach * 140, (share) => {
        spark.setPosition(x + Math.cos(angle) * distance * share, y + Math.sin(angle) * distance * share);
        spark.stretch(mix(1, 0.4, share)).setRotation(angle + 2 * share);
      });
    }
  }

  /** A picture that swells and fades, to draw the eye to a point. */
  ripple({ x, y }: Point, picture: string, size: number): void {
    const wave = new Sprite(this.renderContext, picture, this.unit * size).setPosition(x, y);
    this.fade(wave, 650, (share) => wave.stretch(isMotionReduced.value ? 1 : mix(0.15, 1, share)));
  }

  popUp({ x, y }: Point, text: string, colour: string, size = 1): void {
    const { scene, textures } = this.renderContext;
    const label = textures.label(text, this.unit * 0.75 * size, colour, true);
    const image = scene.add.existing(new Image(scene, x, y, label));
    this.fade(
      image,
      900 * Math.sqrt(size),
      (share) => image.setY(y - this.unit * (0.6 + (isMotionReduced.value ? 0 : 0.9 * share))),
      label,
    );
    // A large one is the news of the moment, and may cover a figure.
    if (size > 1) image.setDepth(60);
  }

  /** Takes ownership of a sprite, shrinks it, and destroys it. */
  dissolve(sprite: Sprite): void {
    this.fade(sprite, 300, (share) => sprite.stretch(1 - share ** 4));
  }

  shake(strength: number): void {
    if (!isMotionReduced.value) this.shaking = { startMs: this.nowMs, strength };
  }

  private fade(image: Image, lengthMs: number, move: Effect['move'], label?: string): void {
    this.effects.push({ image: image.setDepth(DEPTH), startMs: this.nowMs, lengthMs, move, label });
    move(0);
  }
}
