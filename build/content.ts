import type { PluginOption } from 'vite';
import { catalogueFiles } from './catalogue-files.ts';
import { mazeFiles } from './maze-files.ts';
import { puzzleFiles } from './puzzle-files.ts';
import { themeFiles } from './theme-files.ts';

/** Everything that is data: mazes, puzzles, words and themes. */
export function content(mazeFolder: string, themes?: readonly string[]): PluginOption {
  return [mazeFiles(mazeFolder), puzzleFiles(), catalogueFiles(), themeFiles(themes)];
}
