import * as v from 'valibot';
import { hash } from '../../domain/core/hash';
import { LIMITS } from '../../domain/level/limits';
import { fingerprint, type Maze } from '../../domain/level/maze';
import { readMazeCode, writeMazeCode } from '../../domain/level/maze-code';
import { checkDraft } from '../../domain/level/read-level';
import type { CustomLevel } from '../choice';
import type { Saves } from '../saves';

const PREFIX = 'pacman/mazes/';

/** A maze of the player's, which may still have errors. */
export interface OwnMaze extends CustomLevel {
  readonly draft: Maze;
}

/** Unpacking and checking is too slow to repeat whenever the menu is drawn. */
let opened = new Map<string, OwnMaze | undefined>();

function open(id: string, code: string): OwnMaze | undefined {
  const read = readMazeCode(code);
  return 'value' in read ? { ...checkDraft(read.value), draft: read.value, source: 'mine', id } : undefined;
}

/** "My mazes", by name. */
export function myMazes(saves: Saves): OwnMaze[] {
  opened = new Map(
    saves
      .notesUnder(PREFIX, v.string())
      .map(([id, code]) => [code, opened.has(code) ? opened.get(code) : open(id, code)]),
  );
  return [...opened.values()]
    .flatMap((own) => own ?? [])
    .sort((a, b) => a.draft.name.localeCompare(b.draft.name, 'en', { numeric: true }));
}

/** The id follows from the content: the same maze is kept once, and merging two saves loses none. */
export function idOf(maze: Maze): string {
  return hash(JSON.stringify([maze.name, maze.width, maze.cells])).toString(36);
}

export function keepMaze(saves: Saves, maze: Maze, replacing?: string): OwnMaze {
  const id = idOf(maze);
  saves.setNote(PREFIX + id, writeMazeCode(maze));
  if (replacing !== undefined && replacing !== id) forgetMaze(saves, replacing);
  return { ...checkDraft(maze), draft: maze, source: 'mine', id };
}

export function forgetMaze(saves: Saves, id: string): void {
  saves.setNote(PREFIX + id, undefined);
}

/** The maze, with a numbered name if it has none. */
export function named(saves: Saves, maze: Maze, word: string): Maze {
  const taken = new Set(myMazes(saves).map(({ draft }) => draft.name));
  let number = 1;
  while (taken.has(`${word} ${number}`)) number++;
  return maze.name ? maze : { ...maze, name: `${word} ${number}` };
}

/** The maze, with a number after its name if a different one is called that already. */
export function distinct(saves: Saves, maze: Maze): Maze {
  const others = myMazes(saves).filter(({ draft }) => fingerprint(draft) !== fingerprint(maze));
  let name = maze.name;
  for (let copy = 2; others.some(({ draft }) => draft.name === name); copy++)
    name = `${[...maze.name].slice(0, LIMITS.nameLength - 6).join('')} (${copy})`;
  return name === maze.name ? maze : { ...maze, name };
}
