// Version 2 of the formats for Time Trial and Arcade: version 1, for a maze in which player two has a tile of his own.
// Such tiles are stored as floor, and listed after the run.
import { type Codec, converted, ensure, fields, listOf, wholes } from '../core/codec';
import { cellsOf, type Maze } from './level/maze';
import { ARCADE_V1, TIME_TRIAL_V1 } from './runs-v1';

const MOST_CELLS = 256 ** 2;
const MOST_STAGES = 2000;

function withPlayerTwo<Run>(
  version1: Codec<Run>,
  mazesOf: (run: Run) => readonly Maze[],
  mapMazes: (run: Run, change: (maze: Maze, index: number) => Maze) => Run,
): Codec<Run> {
  return converted(
    fields({ run: version1, starts: listOf(wholes(0, MOST_CELLS - 1, 0, MOST_CELLS), 1, MOST_STAGES) }),
    (run: Run) => ({
      run: mapMazes(run, (maze) => ({
        ...maze,
        cells: maze.cells.map((kind) => (kind === 'player-2' ? 'floor' : kind)),
      })),
      starts: mazesOf(run).map((maze) => cellsOf(maze, 'player-2')),
    }),
    ({ run, starts }) => {
      ensure(starts.length === mazesOf(run).length);
      return mapMazes(run, (maze, index) => {
        const cells = [...maze.cells];
        for (const cell of starts[index] ?? []) {
          ensure(cells[cell] === 'floor');
          cells[cell] = 'player-2';
        }
        return { ...maze, cells };
      });
    },
  );
}

export const TIME_TRIAL_V2 = withPlayerTwo(
  TIME_TRIAL_V1,
  (run) => [run.setup.maze],
  (run, change) => ({ ...run, setup: { ...run.setup, maze: change(run.setup.maze, 0) } }),
);

export const ARCADE_V2 = withPlayerTwo(
  ARCADE_V1,
  (run) => run.mazes,
  (run, change) => ({ ...run, mazes: run.mazes.map(change) }),
);
