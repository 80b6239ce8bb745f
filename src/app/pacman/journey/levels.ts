import bundled from 'virtual:mazes.journey';
import { DIFFICULTIES, type Difficulty } from '../../../domain/core/difficulty';
import { ticksToMs } from '../../../domain/core/ticks';
import type { Journey } from '../../../domain/pacman/journey/journey';
import { type Weakness, weaknessIn } from '../../../domain/pacman/level/journey-tiles';
import type { Maze } from '../../../domain/pacman/level/maze';
import { isSameMaze, levelOf } from '../catalogue';
import type { Level } from '../level';
import { STAR, type World, worldOf } from './progress';
import { TARGET_SECONDS } from './target-times';

export const JOURNEY_LEVELS: readonly Level[] = bundled.map((file) => levelOf('journey', file));

const WORLD_OF_WEAKNESS: Readonly<Record<Weakness, World>> = { pill: 1, train: 2, key: 3, speed: 4, back: 5 };

/** A maze of the player's looks like the world of the newest thing in it. */
export function worldOfMaze(maze: Maze): World {
  const index = JOURNEY_LEVELS.findIndex((level) => isSameMaze(level.maze, maze));
  return index < 0 ? WORLD_OF_WEAKNESS[weaknessIn(maze)] : worldOf(index + 1);
}

/** The time for a level's third star. Undefined for a maze that has no number. */
export function targetMs(number: number, difficulty: Difficulty): number | undefined {
  const seconds = TARGET_SECONDS[number - 1]?.[DIFFICULTIES.indexOf(difficulty)];
  return seconds && seconds * 1000;
}

/** As bits, like those in the save. */
export function starsEarned({ status, isUnhurt, tick }: Journey, target = 0): number {
  if (status !== 'won') return 0;
  return STAR.cleared | (isUnhurt ? STAR.unhurt : 0) | (ticksToMs(tick) < target ? STAR.quick : 0);
}
