// The mazes that come with the game.
import files from 'virtual:mazes';
import { fromBase64 } from '../../domain/core/bytes';
import { generateMaze, USUAL_SIZE } from '../../domain/level/generator';
import type { Maze } from '../../domain/level/maze';
import { type Reading, readLevel, readLevelFile } from '../../domain/level/read-level';

export const FILES: readonly (Reading & { readonly file: string })[] = files.map(({ file, base64 }) => ({
  ...readLevelFile(fromBase64(base64)),
  file,
}));

const CAMPAIGN_TEXTS = Object.entries(
  import.meta.glob<string>('../../../levels/arcade/*.txt', { eager: true, query: '?raw', import: 'default' }),
);
export const CAMPAIGN_LENGTH = CAMPAIGN_TEXTS.length;
let campaignMazes: readonly Maze[] | undefined;

/** Arcade's own mazes. They are read when first needed, so that the menu comes up sooner. */
export function campaign(): readonly Maze[] {
  campaignMazes ??= CAMPAIGN_TEXTS.map(([path, text]) => {
    const { maze, problems } = readLevel(text);
    if (!maze) throw new Error(`${path}: ${JSON.stringify(problems)}`);
    return maze;
  });
  return campaignMazes;
}

export function isSameMaze(one: Maze | undefined, other: Maze): boolean {
  return one?.width === other.width && one.cells.join() === other.cells.join();
}

/** Whether it is one of the game's files, or the generated maze of `mazeSeed`. */
export function isOffered(maze: Maze, mazeSeed: number): boolean {
  return mazeSeed > 0 ? isSameMaze(generateMaze(mazeSeed), maze) : FILES.some((file) => isSameMaze(file.maze, maze));
}

/** Arcade's mazes from a first one on: the campaign and generated mazes go on to new ones, and any other comes again. */
export function courseFrom(first: Maze, mazeSeed: number, seed: number): (stage: number) => Maze {
  const start = campaign().findIndex((maze) => isSameMaze(maze, first));
  return (stage) => {
    if (stage === 0 || (start < 0 && mazeSeed === 0)) return first;
    return (start >= 0 && campaign()[start + stage]) || generateMaze(mazeSeed || seed, USUAL_SIZE, stage);
  };
}
