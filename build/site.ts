import type { UserConfig } from 'vite';
import { classicScript } from './classic-script.ts';
import { licences } from './licences.ts';
import { mazeFiles } from './maze-files.ts';
import { slimPhaser } from './slim-phaser.ts';

export function siteConfig(mazeFolder: string, outDir: string): UserConfig {
  return {
    plugins: [slimPhaser(), classicScript(), licences(), mazeFiles(mazeFolder)],
    // The whole game is meant to be one file.
    build: { outDir, emptyOutDir: true, chunkSizeWarningLimit: 2000 },
  };
}
