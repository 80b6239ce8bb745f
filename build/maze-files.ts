import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { LIMITS } from '../src/domain/level/limits.ts';
import { generatedModule } from './generated-module.ts';

/** What editors and file managers leave behind. */
const CLUTTER = /^\.|~$|\.(md|bak|swp)$|^(thumbs\.db|desktop\.ini)$/i;

/** level1.txt, level2.txt and so on come first, so that their numbers stay the same whatever is put beside them. */
export function listMazeFiles(folder: string): string[] {
  const rank = (file: string): number => (/^level\d+\.txt$/i.test(file) ? 0 : 1);
  return readdirSync(folder)
    .filter((file) => !CLUTTER.test(file) && statSync(join(folder, file)).isFile())
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en', { numeric: true }));
}

/** Bundles the folder's files as bytes. The game reads them, so that a broken one is explained there and breaks no build. */
export function mazeFiles(folder: string): Plugin {
  return generatedModule('virtual:mazes', folder, () => {
    const files = listMazeFiles(folder).map((file) => {
      const bytes = readFileSync(join(folder, file));
      // An oversized file is refused by its length alone, and zeros compress to almost nothing.
      const kept = bytes.length > LIMITS.bytes ? Buffer.alloc(LIMITS.bytes + 1) : bytes;
      return { file, base64: kept.toString('base64') };
    });
    return `export default ${JSON.stringify(files)};`;
  });
}
