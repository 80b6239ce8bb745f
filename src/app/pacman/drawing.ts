import { batch, computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Direction, HEADING } from '../../domain/core/direction';
import { checkMaze } from '../../domain/level/check-maze';
import { type Brush, blankMaze, lineBetween, paint, type Symmetry } from '../../domain/level/edits';
import { type Cell, type Maze, pointOf } from '../../domain/level/maze';
import { readMazeCode, writeMazeCode } from '../../domain/level/maze-code';
import { isError } from '../../domain/level/problem';
import type { Saves } from '../saves';
import { idOf, keepMaze, myMazes, named } from './library';

/** Each tab writes its draft under a key of its own, so that neither another tab nor an imported save writes over it. */
const PREFIX = 'pacman/drafts/';
const Stored = v.object({
  code: v.string(),
  origin: v.optional(v.string()),
  isChanged: v.boolean(),
  serial: v.number(),
});
/** All earlier drafts together: 30 of the largest maze, and thousands of a usual one. */
const MOST_CELLS_TO_UNDO = 2_000_000;

export interface Draft {
  readonly maze: Maze;
  /** The entry of "My mazes" that saving replaces. */
  readonly origin?: string;
  /** Whether it holds work that is kept nowhere else. */
  readonly isChanged: boolean;
  /** Symbols of an imported file that had no meaning. They show until they are painted over. */
  readonly strays?: ReadonlyMap<Cell, string>;
}

/** The maze in the editor, with the tools in hand and every step to undo. It is saved after each stroke. */
export class Drawing {
  readonly draft = signal<Draft>({ maze: blankMaze(), isChanged: false });
  readonly maze = computed(() => this.draft.value.maze);
  readonly problems = computed(() => checkMaze(this.maze.value));
  readonly isPlayable = computed(() => !this.problems.value.some(isError));
  readonly past = signal<readonly Draft[]>([]);
  readonly future = signal<readonly Draft[]>([]);
  readonly cursor = signal<Cell>(0);
  readonly brush = signal<Brush>('wall');
  readonly symmetry = signal<Symmetry>('none');
  readonly drawsLines = signal(false);
  readonly stroke = signal<{ before: Draft; start: Cell; brush: Brush } | undefined>(undefined);
  /** Unsaved work that has just been put in "My mazes" to make room. */
  rescued?: Maze;
  private key?: string;

  /** `unnamed` gives the word for a maze that is kept without a name. */
  constructor(
    private readonly saves: Saves,
    private readonly unnamed: () => string,
  ) {
    saves.refresh();
    for (const [key, { code, origin, isChanged }] of this.stored()) {
      const read = readMazeCode(code);
      if (!('value' in read)) continue;
      // It goes on with the newest, and keeps the work in any other.
      if (this.draft.value.isChanged) this.rescued = keepMaze(saves, named(saves, this.maze.value, unnamed())).draft;
      if (this.key) saves.setNote(PREFIX + this.key, undefined);
      this.key = key;
      this.draft.value = { maze: read.value, origin, isChanged };
    }
    this.cursor.value = Math.max(0, this.maze.value.cells.indexOf('player'));
  }

  /** Begins on another maze. Unsaved work goes to "My mazes" first. */
  open(draft: Omit<Draft, 'isChanged'>): void {
    if (this.draft.value.isChanged) this.rescued = this.keep(undefined);
    this.commit({ ...draft, isChanged: false });
    this.cursor.value = Math.max(0, draft.maze.cells.indexOf('player'));
  }

  get isKept(): boolean {
    const id = idOf(this.maze.value);
    return myMazes(this.saves).some((own) => own.id === id);
  }

  save(): Maze {
    return this.keep(this.draft.value.origin);
  }

  change(edit: (maze: Maze) => Maze): void {
    this.endStroke();
    const { maze, origin, strays } = this.draft.value;
    const next = edit(maze);
    if (idOf(next) !== idOf(maze))
      this.commit({ maze: next, origin, isChanged: true, strays: next.width === maze.width ? strays : undefined });
  }

  beginStroke(cell: Cell, brush = this.brush.value): void {
    this.endStroke();
    this.cursor.value = cell;
    this.stroke.value = { before: this.draft.value, start: cell, brush };
    this.moveTo(cell);
  }

  /** During a stroke it paints on the way, or pulls the line along. */
  moveTo(cell: Cell): void {
    const stroke = this.stroke.value;
    const from = this.cursor.value;
    batch(() => {
      this.cursor.value = cell;
      if (!stroke) return;
      const isLine = this.drawsLines.value || stroke.brush.startsWith('player');
      const { maze, origin, strays } = isLine ? stroke.before : this.draft.value;
      const cells = lineBetween(maze, isLine ? stroke.start : from, cell);
      this.draft.value = {
        maze: paint(maze, cells, stroke.brush, this.symmetry.value),
        origin,
        isChanged: true,
        strays: strays && new Map([...strays].filter(([stray]) => !cells.includes(stray))),
      };
    });
  }

  /** Returns false at the maze's edge. */
  step(direction: Direction): boolean {
    const maze = this.maze.value;
    const here = pointOf(maze, this.cursor.value);
    const [x, y] = [here.x + HEADING[direction].x, here.y + HEADING[direction].y];
    const isInside = x >= 0 && y >= 0 && x < maze.width && y < maze.height;
    if (isInside) this.moveTo(y * maze.width + x);
    return isInside;
  }

  endStroke(): void {
    const drawn = this.draft.value;
    const { before } = this.stroke.value ?? {};
    if (!before) return;
    batch(() => {
      this.cancelStroke();
      if (idOf(drawn.maze) !== idOf(before.maze) || drawn.strays?.size !== before.strays?.size) this.commit(drawn);
    });
  }

  cancelStroke(): void {
    this.draft.value = this.stroke.value?.before ?? this.draft.value;
    this.stroke.value = undefined;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Drawing['past'], to: Drawing['past']): void {
    this.endStroke();
    const draft = from.value.at(-1);
    if (!draft) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.draft.value];
      this.show(draft);
    });
  }

  private keep(replacing: string | undefined): Maze {
    const maze = named(this.saves, this.maze.value, this.unnamed());
    this.show({ maze, origin: keepMaze(this.saves, maze, replacing).id, isChanged: false });
    return maze;
  }

  private commit(draft: Draft): void {
    batch(() => {
      this.past.value = [...this.past.value, this.draft.value].slice(
        -Math.ceil(MOST_CELLS_TO_UNDO / draft.maze.cells.length),
      );
      this.future.value = [];
      this.show(draft);
    });
  }

  private show(draft: Draft): void {
    const { maze, origin, isChanged } = draft;
    const { x, y } = pointOf(this.maze.value, this.cursor.value);
    batch(() => {
      this.draft.value = draft;
      this.cursor.value = Math.min(y, maze.height - 1) * maze.width + Math.min(x, maze.width - 1);
    });
    this.saves.refresh();
    const [old, serial] = [this.key, (this.stored().at(-1)?.[1].serial ?? 0) + 1];
    this.key = idOf(maze);
    this.saves.setNote(PREFIX + this.key, { code: writeMazeCode(maze), origin, isChanged, serial });
    if (old && old !== this.key) this.saves.setNote(PREFIX + old, undefined);
  }

  /** The newest last. */
  private stored(): [key: string, draft: v.InferOutput<typeof Stored>][] {
    return this.saves.notesUnder(PREFIX, Stored).sort(([, a], [, b]) => a.serial - b.serial);
  }
}
