import { Image, type Scene } from './phaser';
import type { Textures } from './textures';

/** What everything on a play field needs in order to draw itself. */
export interface RenderContext {
  readonly scene: Scene;
  readonly textures: Textures;
}

/** A picture of the theme's, `size` pixels wide. */
export class Sprite extends Image {
  /** The scale at which it has that size. Animations multiply it. */
  readonly restScale: number;

  constructor({ scene, textures }: RenderContext, picture: string, size: number) {
    super(scene, 0, 0, textures.picture(picture, size), 0);
    this.restScale = size / this.width;
    this.setScale(this.restScale);
    scene.add.existing(this);
  }

  stretch(x: number, y = x): this {
    return this.setScale(this.restScale * x, this.restScale * y);
  }
}
