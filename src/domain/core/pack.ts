// A content pack: mazes and puzzles that a host adds to the game, and that its server accepts in replays.
import type { Maze } from '../pacman/level/maze';
import type { SharedPuzzle } from '../robot-lab/puzzle';
import type { PuzzleSetup } from '../robot-lab/puzzle-round';

export interface PackMaze {
  /** From its file's name. */
  readonly id: string;
  readonly name: string;
  readonly maze: Maze;
}

export interface PackPuzzle {
  readonly id: string;
  readonly puzzle: PuzzleSetup & SharedPuzzle;
}

export interface Pack {
  readonly title: string;
  readonly mazes: readonly PackMaze[];
  readonly puzzles: readonly PackPuzzle[];
}
