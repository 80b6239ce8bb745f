import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { BundledMaze } from '../src/app/pacman/bundled-maze.ts';
import { asModule, generatedModule, importSource } from './generated-module.ts';

/** The game's own, which must all be playable. */
const OWN_FOLDERS = { campaign: 'levels/arcade', journey: 'levels/journey', rush: 'levels/rush' };

/** What editors and file managers leave behind. */
const CLUTTER = /^\.|~$|\.(md|bak|swp)$|^(thumbs\.db|desktop\.ini)$/i;

/** level1.txt, level2.txt and so on come first, so that their numbers stay the same whatever is put beside them. */
export function listMazeFiles(folder: string): string[] {
  const rank = (file: string): number => (/^level\d+\.txt$/i.test(file) ? 0 : 1);
  return readdirSync(folder)
    .filter((file) => !CLUTTER.test(file) && statSync(join(folder, file)).isFile())
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en', { numeric: true }));
}

/**
 * Reads the maze files here, so that the game needs no importer to offer them. A broken one of the user's breaks no
 * build: its problems are bundled, and the menu explains them.
 */
export function mazeFiles(folder: string): Plugin {
  return generatedModule('virtual:mazes', [folder, ...Object.values(OWN_FOLDERS)], async (part) => {
    const { readMaze } = await importSource<typeof import('./read-mazes.ts')>('build/read-mazes.ts');
    const readFolder = (each: string): BundledMaze[] => listMazeFiles(each).map((file) => readMaze(join(each, file)));
    const readOwn = (each: string): BundledMaze[] => {
      const mazes = readFolder(each);
      const broken = mazes.find(({ problems }) => problems.some(({ severity }) => severity === 'error'));
      if (broken) throw new Error(`${join(each, broken.file)}: ${JSON.stringify(broken.problems)}`);
      return mazes;
    };
    if (part === 'journey' || part === 'rush') return asModule(readOwn(OWN_FOLDERS[part]));
    const counts = { journey: listMazeFiles(OWN_FOLDERS.journey).length, rush: listMazeFiles(OWN_FOLDERS.rush).length };
    return asModule({ files: readFolder(folder), campaign: readOwn(OWN_FOLDERS.campaign), counts });
  });
}
