import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { BundledMaze } from '../src/app/pacman/bundled-maze.ts';
import { asModule, generatedModule, importSource } from './generated-module.ts';

const CAMPAIGN_FOLDER = 'levels/arcade';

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
  return generatedModule('virtual:mazes', [folder, CAMPAIGN_FOLDER], async () => {
    const { readMaze } = await importSource<typeof import('./read-mazes.ts')>('build/read-mazes.ts');
    const readFolder = (each: string): BundledMaze[] => listMazeFiles(each).map((file) => readMaze(join(each, file)));
    const campaign = readFolder(CAMPAIGN_FOLDER);
    const broken = campaign.find(({ problems }) => problems.some(({ severity }) => severity === 'error'));
    if (broken) throw new Error(`${join(CAMPAIGN_FOLDER, broken.file)}: ${JSON.stringify(broken.problems)}`);
    return asModule({ files: readFolder(folder), campaign });
  });
}
