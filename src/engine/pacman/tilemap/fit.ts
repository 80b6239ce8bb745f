import type { Grid } from '../../../domain/pacman/level/maze';

/** In CSS pixels. Below the smallest readable size, a maze scrolls at a comfortable one. */
const CELL = { readable: 11, scrolling: 26 } as const;
/** A tiny maze is not blown up beyond this share of the screen for one cell. */
const MIN_CELLS_ACROSS = { alone: 8, inScenery: 13.5 } as const;
/** Turning the maze is only worth it for clearly larger cells. */
const TURN_GAIN = 1.2;

export interface Fit {
  /** In canvas pixels, and whole, so that tiles meet without seams. */
  readonly tileSize: number;
  readonly isTurned: boolean;
}

/** How to show a maze of this shape in an area of the canvas. */
export function fitMaze(maze: Grid, area: Grid, pixelRatio: number, mayScroll = true, hasScenery = false): Fit {
  const asIs = Math.min(area.width / maze.width, area.height / maze.height);
  const turned = Math.min(area.width / maze.height, area.height / maze.width);
  const isTurned = area.height > area.width && turned > asIs * TURN_GAIN;
  const whole = isTurned ? turned : asIs;
  if (mayScroll && whole < CELL.readable * pixelRatio)
    return { tileSize: Math.round(CELL.scrolling * pixelRatio), isTurned };
  const largest = Math.max(
    CELL.readable * pixelRatio,
    Math.min(area.width, area.height) / MIN_CELLS_ACROSS[hasScenery ? 'inScenery' : 'alone'],
  );
  return { tileSize: Math.max(1, Math.floor(Math.min(whole, largest))), isTurned };
}

/** How to fill the whole area with a maze, cutting off what sticks out. */
export function coverWith(maze: Grid, area: Grid): Fit {
  const isTurned = area.height > area.width !== maze.height > maze.width;
  const [width, height] = isTurned ? [maze.height, maze.width] : [maze.width, maze.height];
  return { tileSize: Math.ceil(Math.max(area.width / width, area.height / height)), isTurned };
}

/** The camera's scroll along one axis: the maze centred if it fits, and otherwise `focus` kept in the middle. */
export function scrollFor(focus: number, mazeLength: number, viewLength: number): number {
  const spare = mazeLength - viewLength;
  return Math.round(spare <= 0 ? spare / 2 : Math.max(0, Math.min(focus - viewLength / 2, spare)));
}
