import type { Plugin } from 'vite';
import { asModule, generatedModule, importSource } from './generated-module.ts';

const FOLDER = 'levels/robot-lab';

/** Checks the campaign's files, and bundles them twice: whole for the game, and as `virtual:puzzles.list` for the menu. */
export function puzzleFiles(): Plugin {
  return generatedModule('virtual:puzzles', FOLDER, async (part) => {
    const { readPuzzles, summaryOf } = await importSource<typeof import('./read-puzzles.ts')>('build/read-puzzles.ts');
    const puzzles = readPuzzles(FOLDER);
    return asModule(part === 'list' ? puzzles.map(summaryOf) : puzzles);
  });
}
