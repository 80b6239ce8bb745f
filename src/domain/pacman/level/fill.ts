import { finish } from '../../core/work';
import { needsJourney } from './journey-tiles';
import { type Cell, cellsOf, type Maze } from './maze';
import { pacmanReach } from './paths';
import { Situations } from './situations';

/** All the bare floor that Pacman can reach or, without him, all of it. */
export function fillWithDots(maze: Maze): Maze {
  const [start] = cellsOf(maze, 'player');
  const floor = cellsOf(maze, 'floor');
  const reached = start === undefined ? floor : floor.filter(pacmanReach(maze));
  const filled = new Set(start !== undefined && needsJourney(maze) ? safeForDots(maze, start, reached) : reached);
  return { ...maze, cells: maze.cells.map((kind, cell) => (filled.has(cell) ? 'dot' : kind)) };
}

/** Not behind a gate that never opens, nor in an entrance that a lane leaves for good. */
function safeForDots(maze: Maze, start: Cell, floor: readonly Cell[]): Cell[] {
  const without = (cells: readonly Cell[], missed: readonly Cell[]): Cell[] => {
    const gone = new Set(missed);
    return cells.filter((cell) => !gone.has(cell));
  };
  const situations = new Situations(maze);
  finish(situations.explore([start]));
  const open = without(floor, finish(situations.missedFromStart(floor)));
  const lasting = without(open, finish(situations.missedAfter(situations.farthest, open)));
  // Where most of the maze would be left, the fault is a trap, which is better marked than filled around.
  return 2 * lasting.length > open.length ? lasting : open;
}
