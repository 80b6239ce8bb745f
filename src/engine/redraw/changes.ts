import { DirtyRects, type Rect } from './dirty-rects';
import { DrawnImage } from './drawn-image';

type Image = Phaser.GameObjects.Image;

const repainted: Rect[] = [];

/** Call after painting into a texture that is on show, since that changes nothing about its image. `rect` is in the world. */
export function markRepainted(rect: Rect): void {
  repainted.push(rect);
}

/** Finds what differs from the last frame by comparing each image with itself, so that no sprite has to report a change. */
export class Changes {
  readonly dirty = new DirtyRects();
  /** What is visible, from the bottom up. */
  readonly visible: DrawnImage[] = [];
  /** A tile layer, say, which only Phaser can draw. */
  hasOtherObjects = false;
  private readonly drawn = new Map<Image, DrawnImage>();
  private frameNumber = 0;

  find(objects: readonly Phaser.GameObjects.GameObject[]): void {
    const { dirty, visible, drawn } = this;
    const frameNumber = ++this.frameNumber;
    let count = 0;
    dirty.count = 0;
    this.hasOtherObjects = false;
    for (const object of objects) {
      const image = object as Image;
      if (!image.visible || image.alpha <= 0) continue;
      if (image.type !== 'Image') {
        this.hasOtherObjects = true;
        continue;
      }
      const known = drawn.get(image);
      const last = known ?? new DrawnImage(image);
      if (!known) drawn.set(image, last);
      if (last.hasChanged) {
        if (known) dirty.add(last);
        last.update();
        dirty.add(last);
      }
      last.seenAt = frameNumber;
      visible[count++] = last;
    }
    visible.length = count;
    if (drawn.size > count) this.dropUnseen();
    for (let rect = repainted.pop(); rect; rect = repainted.pop()) dirty.add(rect);
  }

  private dropUnseen(): void {
    for (const last of this.drawn.values()) {
      if (last.seenAt === this.frameNumber) continue;
      this.dirty.add(last);
      this.drawn.delete(last.image);
    }
  }
}
