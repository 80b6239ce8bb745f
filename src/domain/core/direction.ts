export const DIRECTIONS = ['right', 'down', 'left', 'up'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const HEADING: Readonly<Record<Direction, Point>> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  right: 'left',
  down: 'up',
  left: 'right',
  up: 'down',
};
export const CLOCKWISE: Readonly<Record<Direction, Direction>> = {
  right: 'down',
  down: 'left',
  left: 'up',
  up: 'right',
};

export function isDirection(word: string): word is Direction {
  return Object.hasOwn(HEADING, word);
}
