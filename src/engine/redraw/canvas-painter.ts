import { createCanvas } from '../pictures';
import type { Scenery } from '../scenery';
import type { Area } from '../screen-area';
import { paintBackground } from './background';
import type { Changes } from './changes';
import { type DirtyRects, overlaps, type Rect } from './dirty-rects';
import type { DrawnImage } from './drawn-image';

/** The camera: its place on the canvas, and the point of the world at its corner. */
export interface View extends Area {
  readonly scrollX: number;
  readonly scrollY: number;
}

/**
 * Draws Phaser's images on the Canvas renderer's canvas, a rectangle at a time. That renderer is used where there is no GPU,
 * and there an opaque canvas takes the browser a third of the time to show. So the background is drawn into it too.
 */
export class CanvasPainter {
  /** Of the scene as a whole. The background is drawn over it, which is cheaper than a canvas that CSS makes translucent. */
  opacity = 1;
  private readonly background = createCanvas(1, 1);
  /** From the world to the canvas. */
  private shiftX = 0;
  private shiftY = 0;
  private alpha = 1;

  constructor(private readonly context: CanvasRenderingContext2D) {}

  setBackground(scenery: Scenery | undefined): void {
    paintBackground(this.background, this.context.canvas.width, this.context.canvas.height, scenery);
  }

  /** Wipes the whole canvas, and keeps all later drawing inside the view. */
  begin({ x, y, width, height, scrollX, scrollY }: View): void {
    const { context } = this;
    context.restore();
    context.drawImage(this.background.canvas, 0, 0);
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    [this.shiftX, this.shiftY, this.alpha] = [x - scrollX, y - scrollY, 1];
  }

  drawAll({ visible }: Changes, { scrollX, scrollY, width, height }: View): void {
    const world = { left: scrollX, top: scrollY, right: scrollX + width, bottom: scrollY + height };
    for (const drawn of visible) if (overlaps(drawn, world)) this.drawWhole(drawn);
  }

  drawChanges({ dirty, visible }: Changes): void {
    const { context } = this;
    growOverSprites(dirty, visible);
    this.drawBackgroundIn(dirty, 1);
    let isTransformed = false;
    for (const drawn of visible) {
      for (let index = 0; index < dirty.count; index++) {
        const rect = dirty.rects[index] as Rect;
        if (!overlaps(drawn, rect)) continue;
        if (drawn.isPixelAligned && isTransformed) context.resetTransform();
        isTransformed = !drawn.isPixelAligned;
        if (isTransformed) this.drawWhole(drawn);
        else this.drawPart(drawn, rect);
      }
    }
    if (this.opacity < 1) this.drawBackgroundIn(dirty, 1 - this.opacity);
  }

  /** Ends what `begin` began. */
  finish(): void {
    if (this.opacity === 1) return;
    this.context.resetTransform();
    this.context.globalAlpha = this.alpha = 1 - this.opacity;
    this.context.drawImage(this.background.canvas, 0, 0);
  }

  private drawBackgroundIn(dirty: DirtyRects, alpha: number): void {
    const { context, shiftX, shiftY } = this;
    context.resetTransform();
    this.setAlpha(alpha);
    for (let index = 0; index < dirty.count; index++) {
      const { left, top, right, bottom } = dirty.rects[index] as Rect;
      const x = left + shiftX;
      const y = top + shiftY;
      context.drawImage(this.background.canvas, x, y, right - left, bottom - top, x, y, right - left, bottom - top);
    }
  }

  private drawWhole({ image }: DrawnImage): void {
    const { x, y, rotation, scaleX, scaleY, frame, displayOriginX, displayOriginY, flipX } = image;
    const { cutX, cutY, cutWidth, cutHeight } = frame;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    const across = flipX ? -scaleX : scaleX;
    this.setAlpha(image.alpha);
    this.context.setTransform(
      cos * across,
      sin * across,
      -sin * scaleY,
      cos * scaleY,
      x + this.shiftX,
      y + this.shiftY,
    );
    const left = flipX ? displayOriginX - cutWidth : -displayOriginX;
    this.context.drawImage(
      frame.source.image as HTMLCanvasElement,
      cutX,
      cutY,
      cutWidth,
      cutHeight,
      left,
      -displayOriginY,
      cutWidth,
      cutHeight,
    );
  }

  private drawPart(drawn: DrawnImage, rect: Rect): void {
    const { frame, alpha, scaleX, scaleY } = drawn.image;
    const left = Math.max(drawn.left, rect.left);
    const top = Math.max(drawn.top, rect.top);
    const width = Math.min(drawn.right, rect.right) - left;
    const height = Math.min(drawn.bottom, rect.bottom) - top;
    this.setAlpha(alpha);
    this.context.drawImage(
      frame.source.image as HTMLCanvasElement,
      frame.cutX + (left - drawn.left) / scaleX,
      frame.cutY + (top - drawn.top) / scaleY,
      width / scaleX,
      height / scaleY,
      left + this.shiftX,
      top + this.shiftY,
      width,
      height,
    );
  }

  private setAlpha(alpha: number): void {
    if (alpha !== this.alpha) this.context.globalAlpha = alpha;
    this.alpha = alpha;
  }
}

/** Clipping is dear. So an image that cannot be cut along whole pixels is drawn whole, and what lies under it must be too. */
function growOverSprites(dirty: DirtyRects, visible: readonly DrawnImage[]): void {
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (const drawn of visible) {
      if (drawn.isPixelAligned || !dirty.cuts(drawn)) continue;
      dirty.add(drawn);
      hasGrown = true;
    }
  }
}
