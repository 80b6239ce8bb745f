// What is known about a maze once it has been read and checked. The importer is not needed to use one.
import { checkMaze } from './check-maze';
import type { Cell, Maze } from './maze';
import { isError, type Problem } from './problem';

export interface LevelReport {
  /** There unless one of the problems is an error. */
  readonly maze?: Maze;
  /** All that could be read, also with errors. A symbol with no meaning is floor in it. */
  readonly draft?: Maze;
  readonly problems: readonly Problem[];
}

/** Symbols of a file that had no meaning, by the cell where each stood. */
export type Strays = ReadonlyMap<Cell, string>;

export function checkDraft(draft: Maze, problems = checkMaze(draft)): LevelReport {
  return { maze: problems.some(isError) ? undefined : draft, draft, problems };
}
