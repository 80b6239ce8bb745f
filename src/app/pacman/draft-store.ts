import type * as v from 'valibot';
import type { Cell, Maze } from '../../domain/pacman/level/maze';
import { readMazeCode, writeMazeCode } from '../../domain/pacman/level/maze-code';
import type { Saves } from '../saves/saves';
import { idOf } from './library';

import { DRAFTS } from './mazes.slots';

export interface Draft {
  readonly maze: Maze;
  /** The entry of "My mazes" that saving replaces. */
  readonly origin?: string;
  /** Whether it holds work that is kept nowhere else. */
  readonly isChanged: boolean;
  /** Symbols of an imported file that had no meaning. They show until they are painted over. */
  readonly strays?: ReadonlyMap<Cell, string>;
}

/** Each tab writes its draft under a key of its own, so that neither another tab nor an imported save writes over it. */
export class DraftStore {
  private key?: string;

  constructor(private readonly saves: Saves) {}

  /** Every stored draft, the newest last. Only that one stays stored, and is from now on this tab's. */
  takeOver(): Draft[] {
    return this.stored().flatMap(([key, { code, origin, isChanged }]) => {
      const read = readMazeCode(code);
      if (!('value' in read)) return [];
      this.moveTo(key);
      return { maze: read.value, origin, isChanged };
    });
  }

  write({ maze, origin, isChanged }: Draft): void {
    const serial = (this.stored().at(-1)?.[1].serial ?? 0) + 1;
    const key = idOf(maze);
    this.saves.entry(DRAFTS, key).set({ code: writeMazeCode(maze), origin, isChanged, serial });
    this.moveTo(key);
  }

  private moveTo(key: string): void {
    if (this.key && this.key !== key) this.saves.entry(DRAFTS, this.key).set(undefined);
    this.key = key;
  }

  private stored(): [key: string, draft: v.InferOutput<typeof DRAFTS.schema>][] {
    this.saves.refresh();
    return this.saves.entries(DRAFTS).sort(([, a], [, b]) => a.serial - b.serial);
  }
}
