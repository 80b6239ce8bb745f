import { batch, computed, signal } from '@preact/signals';
import { type Direction, HEADING } from '../../domain/core/direction';
import { isPiece } from '../../domain/pacman/level/brushes';
import { checkMaze } from '../../domain/pacman/level/check-maze';
import { blankMaze, lineBetween, paint, type Symmetry } from '../../domain/pacman/level/edits';
import { type Cell, fingerprint, type Maze, pointOf, type TileKind } from '../../domain/pacman/level/maze';
import { isError } from '../../domain/pacman/level/problem';
import type { Saves } from '../saves/saves';
import { type Draft, DraftStore, type Tabs } from './draft-store';
import { isSameDrawing, keepMaze, type OwnMaze, ownMaze } from './library';

/** All earlier drafts together: 30 of the largest maze, and thousands of a usual one. */
const MOST_CELLS_TO_UNDO = 2_000_000;
/** A larger maze is checked once a stroke has ended, so that the brush keeps up. */
const MOST_CELLS_TO_CHECK_LIVE = 4096;

/** Storing a draft writes the whole save, which can take longer than a frame. */
const REST_MS = 300;

/** A maze for the editor. One from "My mazes" has its `origin`, and one that is kept nowhere `isChanged`. */
export type MazeToEdit = Pick<Draft, 'maze' | 'strays'> & Partial<Pick<Draft, 'origin' | 'isChanged'>>;

function baseOf(maze: Maze | undefined): Draft['base'] {
  return maze && { name: maze.name, print: fingerprint(maze) };
}

/** A mark goes once its cell has changed, or has been `touched` by a brush. */
function straysLeft({ maze, strays }: Draft, next: Maze, touched: readonly Cell[] = []): Draft['strays'] {
  if (!strays || next.width !== maze.width) return undefined;
  return new Map([...strays].filter(([cell]) => next.cells[cell] === maze.cells[cell] && !touched.includes(cell)));
}

/** The maze in the editor, with the tools in hand and every step to undo. Its draft is stored whenever the hand rests. */
export class Drawing {
  readonly draft = signal<Draft>({ maze: blankMaze(), origin: '', isChanged: false });
  readonly maze = computed(() => this.draft.value.maze);
  private readonly checked = computed(() => {
    const maze = this.maze.value;
    return (maze.cells.length > MOST_CELLS_TO_CHECK_LIVE && this.stroke.value?.before.maze) || maze;
  });
  readonly problems = computed(() => checkMaze(this.checked.value));
  readonly isPlayable = computed(() => !this.problems.value.some(isError));
  readonly past = signal<readonly Draft[]>([]);
  readonly future = signal<readonly Draft[]>([]);
  readonly cursor = signal<Cell>(0);
  readonly brush = signal<TileKind>('wall');
  readonly symmetry = signal<Symmetry>('none');
  readonly drawsLines = signal(false);
  readonly stroke = signal<{ before: Draft; start: Cell; brush: TileKind } | undefined>(undefined);
  /** Unsaved work that has just been put in "My mazes" to make room. */
  rescued?: OwnMaze;
  private readonly store: DraftStore;
  private unstored?: Draft;
  private rest?: ReturnType<typeof setTimeout>;

  /** `unnamed` gives the word for a maze that is kept without a name. */
  constructor(
    private readonly saves: Saves,
    private readonly unnamed: () => string,
    tabs?: Tabs,
  ) {
    this.store = new DraftStore(saves);
    // Continues one draft, and moves the unsaved work of any other to "My mazes".
    const drafts = this.store.abandoned(tabs);
    const last = drafts.at(-1);
    for (const draft of drafts.slice(0, -1)) this.rescue(draft);
    this.draft.value = last ?? { ...this.draft.value, origin: saves.newId() };
    if (last)
      this.store.write(
        last,
        drafts.map(({ key }) => key),
      );
    this.cursor.value = Math.max(0, this.maze.value.cells.indexOf('player'));
  }

  /** Begins on another maze, once unsaved work is in "My mazes". The maze that is being worked on goes on as it is. */
  open({ maze, strays, origin = this.saves.newId(), isChanged = false }: MazeToEdit): void {
    if (origin === this.draft.value.origin) {
      this.catchUp();
      return;
    }
    this.rescue(this.draft.value);
    this.commit({ maze, strays, origin, isChanged, base: baseOf(ownMaze(this.saves, origin)?.draft) });
    this.storeDraft();
    this.cursor.value = Math.max(0, maze.cells.indexOf('player'));
  }

  /** Takes over what has happened to the maze in "My mazes" meanwhile: a new name, or another tab's changes. */
  catchUp(): void {
    this.saves.refresh();
    const draft = this.draft.value;
    const { maze, origin, base, isChanged } = draft;
    const kept = ownMaze(this.saves, origin)?.draft;
    if (!kept) return;
    if (!isChanged && !isSameDrawing(kept, maze)) this.commit({ maze: kept, origin, isChanged, base: baseOf(kept) });
    else if (maze.name === base?.name && kept.name !== base.name)
      this.renameAll(origin, maze.name, kept.name, { origin, base: { ...base, name: kept.name } });
  }

  get isKept(): boolean {
    return isSameDrawing(ownMaze(this.saves, this.draft.value.origin)?.draft, this.maze.value);
  }

  get hasUnsavedWork(): boolean {
    return this.draft.value.isChanged && !this.isKept;
  }

  /** Where another tab has redrawn the maze meanwhile, this becomes a second one. */
  save(): OwnMaze {
    this.catchUp();
    const { maze, origin, base } = this.draft.value;
    const before = ownMaze(this.saves, origin)?.draft;
    const isRival = before && base && ![base.print, fingerprint(maze)].includes(fingerprint(before));
    const kept = keepMaze(this.saves, maze, { id: isRival ? undefined : origin, unnamed: this.unnamed() });
    this.renameAll(origin, maze.name, kept.name, { origin: kept.id, base: baseOf(kept.draft) });
    this.show({ ...this.draft.value, isChanged: false, strays: undefined });
    this.storeDraft();
    return kept;
  }

  change(edit: (maze: Maze) => Maze): void {
    this.endStroke();
    const draft = this.draft.value;
    const next = edit(draft.maze);
    if (!isSameDrawing(next, draft.maze))
      this.commit({ ...draft, maze: next, isChanged: true, strays: straysLeft(draft, next) });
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
      const isLine = this.drawsLines.value || isPiece(stroke.brush);
      const draft = isLine ? stroke.before : this.draft.value;
      const cells = lineBetween(draft.maze, isLine ? stroke.start : from, cell);
      const maze = paint(draft.maze, cells, stroke.brush, this.symmetry.value);
      this.draft.value = {
        ...stroke.before,
        maze,
        isChanged: true,
        strays: straysLeft(draft, maze, isPiece(stroke.brush) ? [] : cells),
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
      if (!isSameDrawing(drawn.maze, before.maze) || drawn.strays?.size !== before.strays?.size) this.commit(drawn);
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

  /** Does not wait for the hand to rest. Call it when the page or the editor is about to go. */
  storeDraft(): void {
    clearTimeout(this.rest);
    if (this.unstored) this.store.write(this.unstored);
    this.unstored = undefined;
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

  /** Unsaved changes never replace the maze that they were made to. */
  private rescue({ maze, origin, isChanged }: Draft): void {
    const before = ownMaze(this.saves, origin)?.draft;
    if (isChanged && !isSameDrawing(before, maze))
      this.rescued = keepMaze(this.saves, maze, { id: before ? undefined : origin, unnamed: this.unnamed() });
  }

  /** Gives every step of a maze its new name and place in "My mazes", so that Undo cannot lead back to a second one. */
  private renameAll(id: string, from: string, name: string, place: Pick<Draft, 'origin' | 'base'>): void {
    const update = (draft: Draft): Draft =>
      draft.origin === id
        ? { ...draft, ...place, isChanged: true, maze: draft.maze.name === from ? { ...draft.maze, name } : draft.maze }
        : draft;
    batch(() => {
      this.past.value = this.past.value.map(update);
      this.future.value = this.future.value.map(update);
      this.draft.value = update(this.draft.value);
    });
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
    const { maze } = draft;
    const { x, y } = pointOf(this.maze.value, this.cursor.value);
    batch(() => {
      this.draft.value = draft;
      this.cursor.value = Math.min(y, maze.height - 1) * maze.width + Math.min(x, maze.width - 1);
    });
    this.unstored = draft;
    clearTimeout(this.rest);
    this.rest = setTimeout(() => this.storeDraft(), REST_MS);
  }
}
