// The game's mazes together with the generated ones.

import { generateMaze, USUAL_SIZE } from '../../domain/pacman/level/generator';
import type { Maze } from '../../domain/pacman/level/maze';
import { dayOfSeed, RANDOM_SEEDS, seedOfDay } from '../../domain/pacman/level/maze-seeds';
import { CAMPAIGN, FILES, isSameMaze } from './catalogue';
import type { Level, PlayableLevel } from './level';

const generated = new WeakMap<Level, Maze>();

/** The level with its maze, which is generated if need be. Undefined for one that has errors. */
export function playableLevel(level: Level): PlayableLevel | undefined {
  if (level.maze) return { ...level, maze: level.maze };
  if (level.mazeSeed === undefined) return undefined;
  const maze = generated.get(level) ?? generateMaze(level.mazeSeed);
  generated.set(level, maze);
  return { ...level, maze };
}

/** Whether a random maze or the maze of some day has this seed. */
function isOfferedSeed(seed: number): boolean {
  const time = Date.parse(dayOfSeed(seed) ?? '');
  return Number.isNaN(time) ? seed >= 1 && seed <= RANDOM_SEEDS : seedOfDay(new Date(time).toISOString()) === seed;
}

/** Whether it is one of the game's files, or the generated maze of a `mazeSeed` that the menu can give. */
export function isOffered(maze: Maze, mazeSeed: number): boolean {
  if (mazeSeed === 0) return FILES.some((file) => isSameMaze(file.maze, maze));
  return isOfferedSeed(mazeSeed) && maze.width === USUAL_SIZE.width && isSameMaze(generateMaze(mazeSeed), maze);
}

/** Arcade's mazes from a first one on: the campaign and generated mazes go on to new ones, and any other comes again. */
export function courseFrom(first: Maze, mazeSeed: number, seed: number): (stage: number) => Maze {
  const start = CAMPAIGN.findIndex((maze) => isSameMaze(maze, first));
  return (stage) => {
    if (stage === 0 || (start < 0 && mazeSeed === 0)) return first;
    return (start >= 0 && CAMPAIGN[start + stage]) || generateMaze(mazeSeed || seed, USUAL_SIZE, stage);
  };
}
