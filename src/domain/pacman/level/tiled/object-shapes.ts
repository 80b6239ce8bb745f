// Which cells a Tiled object covers.
import type { Point } from '../../../core/direction';
import type { Grid } from '../maze';
import type { Spot } from '../sheet';
import type { MapObject } from './map-file';

const ELLIPSE_CORNERS = 16;

/**
 * Its corners in pixels, turned and in place. `alignment` names the point of a tile object that lies at its position,
 * as a tileset's `objectalignment` does.
 */
export function outlineOf(object: MapObject, { width, height }: Grid, alignment: string): Point[] {
  const left = /left/.test(alignment) ? 0 : /right/.test(alignment) ? -width : -width / 2;
  const top = /top/.test(alignment) ? 0 : /bottom/.test(alignment) ? -height : -height / 2;
  const at = (across: number, down: number): Point => ({ x: left + across * width, y: top + down * height });
  const onEllipse = (_: unknown, index: number): Point => {
    const angle = (2 * Math.PI * index) / ELLIPSE_CORNERS;
    return at((1 + Math.cos(angle)) / 2, (1 + Math.sin(angle)) / 2);
  };
  const drawn = object.polygon ?? object.polyline ?? [];
  const box = object.ellipse
    ? Array.from({ length: ELLIPSE_CORNERS }, onEllipse)
    : [at(0, 0), at(1, 0), at(1, 1), at(0, 1)];
  const [cos, sin] = [Math.cos((object.rotation * Math.PI) / 180), Math.sin((object.rotation * Math.PI) / 180)];
  return (drawn.length > 0 ? drawn : box).map(({ x, y }) => ({
    x: object.x + x * cos - y * sin,
    y: object.y + x * sin + y * cos,
  }));
}

/** The rows or columns whose middles lie between the outermost points, and at least the one halfway. */
function span(points: readonly number[], tiles: number): { centre: number; all: number[] } {
  const [from, to] = [points.reduce((a, b) => Math.min(a, b)), points.reduce((a, b) => Math.max(a, b))];
  const centre = Math.floor((from + to) / 2 + 1e-9);
  const first = Math.max(0, Math.min(centre, Math.round(from)));
  const last = Math.min(tiles - 1, Math.max(centre, Math.round(to) - 1));
  return {
    centre: Math.max(first, Math.min(last, centre)),
    all: Array.from({ length: last - first + 1 }, (_, index) => first + index),
  };
}

/** By the edges that a ray to the left crosses. */
function holds(outline: readonly Point[], x: number, y: number): boolean {
  return outline.reduce((isInside, b, index) => {
    const a = outline.at(index - 1) ?? b;
    return isInside !== (a.y > y !== b.y > y && a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y) < x);
  }, false);
}

/** Whether a line comes within half a cell. On the border of two cells, it belongs to the later one. */
function passes(line: readonly Point[], x: number, y: number): boolean {
  return line.some((b, index) => {
    const a = line[index - 1] ?? b;
    const [across, down] = [b.x - a.x, b.y - a.y];
    const along = Math.max(0, Math.min(1, ((x - a.x) * across + (y - a.y) * down) / (across ** 2 + down ** 2) || 0));
    return Math.floor(a.x + along * across) === Math.floor(x) && Math.floor(a.y + along * down) === Math.floor(y);
  });
}

/** A shape covers the cells whose centres it holds, and a line those that it runs through. `outline` is in cells. */
export function spotOf(
  outline: readonly Point[],
  isLine: boolean,
  { width, height }: Grid,
  spend: (cells: number) => void,
): Spot {
  const reach = (at: number): number[] => (isLine ? [Math.floor(at), Math.floor(at) + 1] : [at]);
  const along = (axis: keyof Point): number[] => outline.flatMap((point) => reach(point[axis]));
  const [xs, ys] = [span(along('x'), width), span(along('y'), height)];
  spend(xs.all.length * ys.all.length * Math.max(1, outline.length / ELLIPSE_CORNERS));
  // However thin a wall is drawn, it fills its row or column.
  const isThin = xs.all.length === 1 || ys.all.length === 1;
  const covers = isLine ? passes : holds;
  const cells = ys.all.flatMap((y) =>
    xs.all.filter((x) => isThin || covers(outline, x + 0.5, y + 0.5)).map((x) => y * width + x),
  );
  const centre = ys.centre * width + xs.centre;
  return { cells: cells.length === 0 && xs.all.length * ys.all.length > 0 ? [centre] : cells, centre };
}
