import { hash } from '../../domain/core/hash';
import { checkDraft, type LevelReport } from '../../domain/pacman/level/level-report';
import { LIMITS } from '../../domain/pacman/level/limits';
import { fingerprint, type Maze } from '../../domain/pacman/level/maze';
import { readMazeCode, writeMazeCode } from '../../domain/pacman/level/maze-code';
import type { Saves } from '../saves/saves';
import { entryIn, withEntry } from '../saves/slot';
import type { Level } from './level';
import { MAZE_VERSIONS, OWN_MAZES } from './mazes.slots';

/** A maze of the player's, which may still have errors. */
export interface OwnMaze extends Level {
  readonly draft: Maze;
}

const MOST_VERSIONS = 100;
const byName = new Intl.Collator('en', { numeric: true });

/** By id. Unpacking is too slow to repeat whenever the menu is drawn. */
const opened = new Map<string, { readonly code: string; readonly own: OwnMaze | undefined }>();

export function mazeIn(code: string): Maze | undefined {
  const read = readMazeCode(code);
  return 'value' in read ? read.value : undefined;
}

/** It is checked only when asked, since a list needs little more than the names. */
function asOwnMaze(id: string, draft: Maze): OwnMaze {
  let report: LevelReport | undefined;
  const check = (): LevelReport => (report ??= checkDraft(draft));
  return {
    source: 'mine',
    id,
    name: draft.name,
    draft,
    get maze() {
      return check().maze;
    },
    get problems() {
      return check().problems;
    },
  };
}

function open(id: string, code: string): OwnMaze | undefined {
  if (opened.get(id)?.code !== code) {
    const draft = mazeIn(code);
    opened.set(id, { code, own: draft && asOwnMaze(id, draft) });
  }
  return opened.get(id)?.own;
}

export function ownMaze(saves: Saves, id: string): OwnMaze | undefined {
  const code = saves.entry(OWN_MAZES, id).get();
  return code === undefined ? undefined : open(id, code);
}

/** "My mazes", by name. */
export function myMazes(saves: Saves): OwnMaze[] {
  return saves
    .entries(OWN_MAZES)
    .flatMap(([id, code]) => open(id, code) ?? [])
    .sort((a, b) => byName.compare(a.name, b.name));
}

export function isSameDrawing(one: Maze | undefined, other: Maze): boolean {
  return one?.name === other.name && fingerprint(one) === fingerprint(other);
}

/** The name, with a number after it if it is taken. */
export function freeName(name: string, taken: ReadonlySet<string | undefined>): string {
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${[...name].slice(0, LIMITS.nameLength - 6).join('')} (${copy})`;
  return free;
}

interface KeepOptions {
  /** The maze that this is a new version of. */
  readonly id?: string;
  /** The word that names a maze without a name, followed by a number. */
  readonly unnamed?: string;
}

/** Puts a maze in "My mazes", under a name that no other has. A maze that is there already is not added again. */
export function keepMaze(saves: Saves, drawn: Maze, { id = saves.newId(), unnamed = '' }: KeepOptions = {}): OwnMaze {
  saves.refresh();
  const before = ownMaze(saves, id);
  const others = myMazes(saves).filter((own) => own.id !== id);
  const alike = before ? [] : others.filter(({ draft }) => fingerprint(draft) === fingerprint(drawn));
  const taken = new Set(others.filter((own) => !alike.includes(own)).map(({ name }) => name));
  let number = 1;
  while (taken.has(`${unnamed} ${number}`)) number++;
  const name = freeName(drawn.name || (before ?? alike[0])?.name || `${unnamed} ${number}`, taken);
  const key = alike.find((own) => own.name === name)?.id ?? id;
  const maze = { ...drawn, name };
  const code = writeMazeCode(maze);
  saves.change((save) => {
    const [earlier = code, versions = []] = [entryIn(save, OWN_MAZES, key), entryIn(save, MAZE_VERSIONS, key)];
    const kept = withEntry(save, OWN_MAZES, key, code);
    return earlier === code
      ? kept
      : withEntry(kept, MAZE_VERSIONS, key, [...versions, hash(earlier)].slice(-MOST_VERSIONS));
  });
  return open(key, code) ?? asOwnMaze(key, maze);
}

export function forgetMaze(saves: Saves, id: string): void {
  saves.change((save) => withEntry(withEntry(save, OWN_MAZES, id, undefined), MAZE_VERSIONS, id, undefined));
}

/** Whether a reload would find the maze as it is now. */
export function isMazeStored(saves: Saves, id: string): boolean {
  return saves.entry(OWN_MAZES, id).isStored();
}
