export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The places that must be drawn again, as rectangles that do not overlap. They are reused, so that a frame allocates none. */
export class DirtyRects {
  /** Only the first `count` are in use. */
  readonly rects: Rect[] = [];
  count = 0;

  /** Whether a rectangle lies partly inside one of these, and partly outside it. */
  cuts(rect: Rect): boolean {
    for (let index = 0; index < this.count; index++) {
      const own = this.rects[index] as Rect;
      if (overlaps(own, rect))
        return rect.left < own.left || rect.top < own.top || rect.right > own.right || rect.bottom > own.bottom;
    }
    return false;
  }

  add({ left, top, right, bottom }: Rect): void {
    const { rects } = this;
    const added = rects[this.count] ?? { left, top, right, bottom };
    added.left = left;
    added.top = top;
    added.right = right;
    added.bottom = bottom;
    for (let index = 0; index < this.count; index++) {
      const other = rects[index] as Rect;
      if (!overlaps(other, added)) continue;
      added.left = Math.min(added.left, other.left);
      added.top = Math.min(added.top, other.top);
      added.right = Math.max(added.right, other.right);
      added.bottom = Math.max(added.bottom, other.bottom);
      rects[index] = rects[this.count - 1] as Rect;
      rects[this.count--] = other;
      // It has grown, and may now reach one that it missed before.
      index = -1;
    }
    rects[this.count++] = added;
  }
}
