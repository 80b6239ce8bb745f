import { type Direction, HEADING, type Point } from '../../core/direction';
import type { Personality } from '../ghost';
import type { GhostTuning } from './ghost-tuning';

/** Everything is in cells. */
export interface ChaseContext {
  readonly pacman: Point;
  readonly heading: Direction;
  readonly self: Point;
  readonly chaser: Point;
  readonly corner: Point;
}

export function squaredGap(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}

function ahead({ pacman, heading }: ChaseContext, cells: number): Point {
  return { x: pacman.x + HEADING[heading].x * cells, y: pacman.y + HEADING[heading].y * cells };
}

/** Where each personality heads while it chases. */
export const CHASE: Readonly<Record<Personality, (context: ChaseContext, tuning: GhostTuning) => Point>> = {
  chaser: ({ pacman }) => pacman,
  ambusher: (context, { ambushLead }) => ahead(context, ambushLead),
  flanker(context, { flankLead }) {
    const { x, y } = ahead(context, flankLead);
    return { x: 2 * x - context.chaser.x, y: 2 * y - context.chaser.y };
  },
  shy: ({ pacman, self, corner }, { shyness }) => (squaredGap(pacman, self) >= shyness ** 2 ? pacman : corner),
};
