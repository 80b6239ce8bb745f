import { hash } from '../../domain/core/hash';
import { checkDraft } from '../../domain/pacman/level/level-report';
import { LIMITS } from '../../domain/pacman/level/limits';
import { fingerprint, type Maze } from '../../domain/pacman/level/maze';
import { readMazeCode, writeMazeCode } from '../../domain/pacman/level/maze-code';
import type { Saves } from '../saves/saves';
import type { Level } from './level';
import { OWN_MAZES } from './mazes.slots';

/** A maze of the player's, which may still have errors. */
export interface OwnMaze extends Level {
  readonly draft: Maze;
}

/** Unpacking and checking is too slow to repeat whenever the menu is drawn. */
let opened = new Map<string, OwnMaze | undefined>();

function ownMaze(id: string, draft: Maze): OwnMaze {
  return { ...checkDraft(draft), draft, source: 'mine', id, name: draft.name };
}

function open(id: string, code: string): OwnMaze | undefined {
  const read = readMazeCode(code);
  return 'value' in read ? ownMaze(id, read.value) : undefined;
}

/** "My mazes", by name. */
export function myMazes(saves: Saves): OwnMaze[] {
  opened = new Map(
    saves.entries(OWN_MAZES).map(([id, code]) => [code, opened.has(code) ? opened.get(code) : open(id, code)]),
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
  saves.entry(OWN_MAZES, id).set(writeMazeCode(maze));
  if (replacing !== undefined && replacing !== id) forgetMaze(saves, replacing);
  return ownMaze(id, maze);
}

export function forgetMaze(saves: Saves, id: string): void {
  saves.entry(OWN_MAZES, id).set(undefined);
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
