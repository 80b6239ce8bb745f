/** A 4K screen. Beyond it the canvas is stretched, since more pixels would only cost frames. */
const MAX_PIXELS = 3840 * 2160;

/** A rectangle of the canvas, in its pixels. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The places that a scene's HTML keeps free for the canvas, by name. */
export type Spots = ReadonlyMap<string, Area>;

/** Canvas pixels for each CSS pixel. */
export function pixelRatio(): number {
  return Math.min(window.devicePixelRatio, Math.sqrt(MAX_PIXELS / Math.max(1, innerWidth * innerHeight)));
}

export function areaOf(element: Element): Area {
  const { x, y, width, height } = element.getBoundingClientRect();
  const pixels = (length: number): number => Math.round(length * pixelRatio());
  return { x: pixels(x), y: pixels(y), width: Math.max(1, pixels(width)), height: Math.max(1, pixels(height)) };
}
