import type * as v from 'valibot';
import type { Cell, Maze } from '../../domain/pacman/level/maze';
import { writeMazeCode } from '../../domain/pacman/level/maze-code';
import type { Saves } from '../saves/saves';
import { withEntry } from '../saves/slot';
import { mazeIn } from './library';
import { DRAFTS } from './mazes.slots';

/** More are no typing errors, and would fill the storage. */
const MOST_STRAYS = 2000;

export interface Draft {
  readonly maze: Maze;
  /** Its id in "My mazes", where it may not be yet. */
  readonly origin: string;
  /** The name and fingerprint that it had there when it was opened or saved, to notice changes made elsewhere. */
  readonly base?: { readonly name: string; readonly print: string };
  /** Whether it holds work that is kept nowhere else. */
  readonly isChanged: boolean;
  /** Symbols of an imported file that had no meaning. They show until they are painted over. */
  readonly strays?: ReadonlyMap<Cell, string>;
}

/** Visits, as `Saves` names them. */
export interface Tabs {
  /** Those of other tabs that are open now. */
  readonly open: readonly string[];
  /** This tab's, before it was reloaded. */
  readonly before?: string;
}

/** Each visit writes its draft under a key of its own, so that neither another tab nor an imported save writes over it. */
export class DraftStore {
  constructor(private readonly saves: Saves) {}

  /** The drafts that no open tab is working on. The last is the one to go on with: this tab's own, or else the newest. */
  abandoned({ open, before }: Tabs = { open: [] }): (Draft & { readonly key: string })[] {
    return this.stored()
      .filter(([key]) => !open.includes(key))
      .sort(([a], [b]) => Number(a === before) - Number(b === before))
      .flatMap(([key, { code, origin = this.saves.newId(), base, isChanged, strays }]) => {
        const maze = mazeIn(code);
        return maze ? { key, maze, origin, base, isChanged, strays: strays && new Map(strays) } : [];
      });
  }

  /** The drafts under the keys in `replaced` go at the same moment. */
  write({ maze, origin, base, isChanged, strays }: Draft, replaced: readonly string[] = []): void {
    const { saves } = this;
    const draft = {
      code: writeMazeCode(maze),
      origin,
      base,
      isChanged,
      strays: strays?.size ? [...strays].slice(0, MOST_STRAYS) : undefined,
      serial: (this.stored().at(-1)?.[1].serial ?? 0) + 1,
    };
    if (replaced.length === 0) saves.entry(DRAFTS, saves.visit).set(draft);
    else
      saves.change((save) => {
        const without = replaced.reduce((rest, key) => withEntry(rest, DRAFTS, key, undefined), save);
        return withEntry(without, DRAFTS, saves.visit, draft);
      });
  }

  private stored(): [key: string, draft: v.InferOutput<typeof DRAFTS.schema>][] {
    this.saves.refresh();
    return this.saves.entries(DRAFTS).sort(([, a], [, b]) => a.serial - b.serial);
  }
}
