import type { Point } from '../domain/core/direction';
import { Image, type Scene } from './phaser';
import { onNewLook, Textures } from './textures';

export interface Pose extends Point {
  readonly frame?: number;
  /** Multiplies the size, with no new texture. A negative `scaleX` mirrors. */
  readonly scale?: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly degrees?: number;
  readonly alpha?: number;
}

/**
 * Draws a scene afresh on every frame, from a pool of images: later stamps lie on top. An animation is then a plain
 * function of time, which can be paused, skipped, wound back or resized with no state to repair.
 */
export class Stamps {
  readonly textures: Textures;
  private readonly pool: Image[] = [];
  private used = 0;

  constructor(private readonly scene: Scene) {
    this.textures = new Textures(scene);
    onNewLook(scene, () => this.clear());
  }

  frame(draw: () => void): void {
    this.used = 0;
    draw();
    for (const spare of this.pool.slice(this.used)) spare.setVisible(false);
  }

  picture(name: string, size: number, pose: Pose): void {
    const image = this.next(this.textures.picture(name, size), pose.frame ?? 0);
    this.place(image, size / image.width, pose);
  }

  /** `paint` runs once for each name and size, so the name must say all that it depends on. */
  drawing(
    name: string,
    width: number,
    height: number,
    paint: (context: CanvasRenderingContext2D) => void,
    pose: Pose,
  ): void {
    this.place(this.next(this.textures.drawing(name, width, height, paint)), 1, pose);
  }

  /** Drops the textures of the old sizes. */
  clear(): void {
    for (const image of this.pool.splice(0)) image.destroy();
    this.textures.clear();
  }

  private next(key: string, frame?: number): Image {
    const image = this.pool[this.used] ?? this.scene.add.existing(new Image(this.scene, 0, 0, key));
    this.pool[this.used++] = image;
    return image.setTexture(key, frame);
  }

  private place(
    image: Image,
    restScale: number,
    { x, y, scale = 1, scaleX = 1, scaleY = 1, degrees = 0, alpha = 1 }: Pose,
  ): void {
    image
      .setVisible(true)
      .setPosition(x, y)
      .setAngle(degrees)
      .setAlpha(alpha)
      .setFlipX(scaleX < 0);
    image.setScale(restScale * scale * Math.abs(scaleX), restScale * scale * scaleY);
  }
}
