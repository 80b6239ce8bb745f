// Records are kept by a maze's fingerprint. These tell which maze a fingerprint or a friend's replay stands for.

import { generateMaze } from '../../domain/pacman/level/generator';
import { fingerprint, type Maze } from '../../domain/pacman/level/maze';
import { dayOfSeed } from '../../domain/pacman/level/maze-seeds';
import type { Saves } from '../saves/saves';
import { isSameMaze } from './catalogue';
import { generatedLevel, type Level, type PlayableLevel } from './level';
import { myMazes } from './library';
import { COURSES } from './records.slots';

/** Where a friend's maze would come from if the player had picked it, so that a race on it counts alike. */
export function levelOfFriend(saves: Saves, maze: Maze, mazeSeed: number): Level {
  if (mazeSeed > 0 && isSameMaze(generateMaze(mazeSeed), maze))
    return generatedLevel(dayOfSeed(mazeSeed) ? 'daily' : 'random', mazeSeed);
  const own = myMazes(saves).find(({ draft }) => isSameMaze(draft, maze));
  return own ?? { source: 'guest', id: 'guest', name: maze.name, mazeSeed, problems: [] };
}

/** Notes the name of a maze that may be gone when Records is opened. */
export function rememberCourse(saves: Saves, { source, name, maze, mazeSeed }: PlayableLevel): void {
  if (source === 'daily' || source === 'mine' || source === 'pack' || source === 'guest')
    saves.entry(COURSES, fingerprint(maze)).set({ name, day: source === 'daily' ? mazeSeed : undefined });
}
