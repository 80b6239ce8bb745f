import { type Direction, HEADING, type Point } from '../../core/direction';
import type { Personality } from '../ghost';

/** Everything is in cells. */
export interface Quarry {
  readonly pacman: Point;
  readonly heading: Direction;
  readonly self: Point;
  readonly chaser: Point;
  readonly corner: Point;
}

const SHYNESS = 8;

export function squaredGap(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}

function ahead({ pacman, heading }: Quarry, cells: number): Point {
  return { x: pacman.x + HEADING[heading].x * cells, y: pacman.y + HEADING[heading].y * cells };
}

/** Where each personality heads while it chases. */
export const CHASE: Readonly<Record<Personality, (quarry: Quarry) => Point>> = {
  chaser: ({ pacman }) => pacman,
  ambusher: (quarry) => ahead(quarry, 4),
  flanker(quarry) {
    const { x, y } = ahead(quarry, 2);
    return { x: 2 * x - quarry.chaser.x, y: 2 * y - quarry.chaser.y };
  },
  shy: ({ pacman, self, corner }) => (squaredGap(pacman, self) >= SHYNESS ** 2 ? pacman : corner),
};
