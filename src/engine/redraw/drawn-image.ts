import type { Rect } from './dirty-rects';

type Image = Phaser.GameObjects.Image;

/** Smoothing spreads a picture a little beyond its edges. */
const MARGIN = 1;
const ROUNDING = 1e-6;

function isWhole(pixels: number): boolean {
  return Math.abs(pixels - Math.round(pixels)) < ROUNDING / 4;
}

/** An image as it was last drawn, and the whole pixels of the world that it covered. */
export class DrawnImage implements Rect {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** It is upright, and its edges lie on whole pixels, so any part of it can be drawn alone. */
  isPixelAligned = false;
  /** The number of the last frame in which it was visible. */
  seenAt = 0;
  private x = 0;
  private y = 0;
  private rotation = 0;
  private scaleX = 0;
  private scaleY = 0;
  private alpha = 0;
  private depth = 0;
  private flipX = false;
  private frame?: Image['frame'];

  constructor(readonly image: Image) {}

  get hasChanged(): boolean {
    const { image } = this;
    return (
      this.x !== image.x ||
      this.y !== image.y ||
      this.frame !== image.frame ||
      this.rotation !== image.rotation ||
      this.scaleX !== image.scaleX ||
      this.scaleY !== image.scaleY ||
      this.alpha !== image.alpha ||
      this.flipX !== image.flipX ||
      this.depth !== image.depth
    );
  }

  update(): void {
    const { x, y, rotation, scaleX, scaleY, alpha, depth, flipX, frame, originX, originY } = this.image;
    this.x = x;
    this.y = y;
    this.rotation = rotation;
    this.scaleX = scaleX;
    this.scaleY = scaleY;
    this.alpha = alpha;
    this.depth = depth;
    this.flipX = flipX;
    this.frame = frame;

    const width = frame.cutWidth * scaleX;
    const height = frame.cutHeight * scaleY;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    const centreX = x + (0.5 - originX) * width * cos - (0.5 - originY) * height * sin;
    const centreY = y + (0.5 - originX) * width * sin + (0.5 - originY) * height * cos;
    const isUpright = rotation === 0 && !flipX;
    this.isPixelAligned =
      isUpright && isWhole(centreX - width / 2) && isWhole(centreY - height / 2) && isWhole(width) && isWhole(height);
    const margin = this.isPixelAligned ? -ROUNDING : MARGIN;
    const reachX = (Math.abs(width * cos) + Math.abs(height * sin)) / 2 + margin;
    const reachY = (Math.abs(width * sin) + Math.abs(height * cos)) / 2 + margin;
    this.left = Math.floor(centreX - reachX);
    this.top = Math.floor(centreY - reachY);
    this.right = Math.ceil(centreX + reachX);
    this.bottom = Math.ceil(centreY + reachY);
  }
}
