import { readdirSync, readFileSync } from 'node:fs';
import type { Maze } from '../../src/domain/pacman/level/maze';
import { readLevelFile } from '../../src/domain/pacman/level/read-level';

export interface LevelFile {
  readonly file: string;
  readonly maze: Maze;
}

/** The levels of `levels/journey` or `levels/rush`, in order. */
export function levelsIn(folder: string): LevelFile[] {
  return readdirSync(`levels/${folder}`)
    .filter((file) => file.endsWith('.txt'))
    .sort()
    .map((file) => {
      const { maze, problems } = readLevelFile(readFileSync(`levels/${folder}/${file}`));
      if (!maze || problems.length > 0) throw new Error(`${file}: ${JSON.stringify(problems)}`);
      return { file, maze };
    });
}
