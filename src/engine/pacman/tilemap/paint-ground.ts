import type { Point } from '../../../domain/core/direction';
import { createCanvas, frameCount, imageOf } from '../../pictures';
import type { Plan } from './plan';

/** Paints the ground of the cell `from` at the column and row `to`. */
export type GroundPainter = (context: CanvasRenderingContext2D, from: Point, to: Point) => void;

/** `frame` is one of the picture's. Walls stand back from their cells' edges, so the ground reaches halfway under them. */
export function groundPainter(plan: Plan, size: number, picture: string, frame: number): GroundPainter {
  const image = imageOf(picture);
  const tile = createCanvas(size, size);
  tile.drawImage(image, -frame * size, 0, frameCount(image) * size, size);
  const isPath = (x: number, y: number): boolean => plan.groundAt(x, y) === 'path';
  const half = size >> 1;
  const halves = [
    { side: -1, start: 0, length: half },
    { side: 1, start: half, length: size - half },
  ];
  return (context, { x, y }, to) => {
    for (const across of halves) {
      for (const down of halves) {
        const [beside, above] = [x + across.side, y + down.side];
        if (!isPath(x, y) && !isPath(beside, y) && !isPath(x, above) && !isPath(beside, above)) continue;
        const [left, top] = [to.x * size + across.start, to.y * size + down.start];
        context.drawImage(
          tile.canvas,
          across.start,
          down.start,
          across.length,
          down.length,
          left,
          top,
          across.length,
          down.length,
        );
      }
    }
  };
}
