import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { BundledMaze } from '../src/app/pacman/bundled-maze.ts';
import { type Maze, TILE_IDS } from '../src/domain/pacman/level/maze.ts';
import { readLevelFile, straysOf } from '../src/domain/pacman/level/read-level.ts';

function compact({ cells, ...maze }: Maze): BundledMaze['draft'] {
  return { ...maze, cells: cells.map((kind) => TILE_IDS[kind].toString(36)).join('') };
}

export function readMaze(path: string): BundledMaze {
  const reading = readLevelFile(readFileSync(path));
  const { draft, problems } = reading;
  return { file: basename(path), draft: draft && compact(draft), problems, strays: [...straysOf(reading)] };
}
