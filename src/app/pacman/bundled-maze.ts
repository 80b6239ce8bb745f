import type { Cell, Maze } from '../../domain/pacman/level/maze';
import type { Problem } from '../../domain/pacman/level/problem';

/** A maze file as the build has read it. */
export interface BundledMaze {
  readonly file: string;
  /** Each cell is its tile's id, as one digit in base 36. */
  readonly draft?: Omit<Maze, 'cells'> & { readonly cells: string };
  readonly problems: readonly Problem[];
  readonly strays: readonly (readonly [Cell, string])[];
}
