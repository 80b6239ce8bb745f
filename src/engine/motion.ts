import type { Point } from '../domain/core/direction';
import type { Area } from './screen-area';

/** How far `timeMs` is through a stretch, from 0 before it to 1 after it. */
export function progress(timeMs: number, startMs: number, lengthMs: number): number {
  return Math.max(0, Math.min(1, (timeMs - startMs) / lengthMs));
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Up from 0 to 1, and down again. */
export function hump(share: number): number {
  return 4 * share * (1 - share);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** A point on the way, lifted by up to `height` in the middle. */
export function arc(from: Point, to: Point, share: number, height: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) - height * hump(share) };
}

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The centres of `count` squares, as large as fits the area up to `largest`, in centred rows. */
export function packSquares(area: Area, count: number, largest: number): { size: number; centres: Point[] } {
  const layouts = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const rows = index + 1;
    const columns = Math.max(1, Math.ceil(count / rows));
    return { rows, columns, size: Math.min(largest, area.width / columns, area.height / rows) };
  });
  const { rows, columns, size } = layouts.reduce((best, layout) => (layout.size > best.size ? layout : best));
  const middle = centreOf(area);
  const centres = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return { x: middle.x + ((index % columns) - (inRow - 1) / 2) * size, y: middle.y + (row - (rows - 1) / 2) * size };
  });
  return { size, centres };
}
