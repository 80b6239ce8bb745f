import { batch, computed, signal } from '@preact/signals';
import { type Direction, HEADING } from '../../domain/core/direction';
import { checkMaze } from '../../domain/pacman/level/check-maze';
import { type Brush, blankMaze, lineBetween, paint, type Symmetry } from '../../domain/pacman/level/edits';
import { type Cell, type Maze, pointOf } from '../../domain/pacman/level/maze';
import { isError } from '../../domain/pacman/level/problem';
import type { Saves } from '../saves/saves';
import { type Draft, DraftStore } from './draft-store';
import { idOf, keepMaze, myMazes, named } from './library';

/** All earlier drafts together: 30 of the largest maze, and thousands of a usual one. */
const MOST_CELLS_TO_UNDO = 2_000_000;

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
  private readonly store: DraftStore;

  /** `unnamed` gives the word for a maze that is kept without a name. */
  constructor(
    private readonly saves: Saves,
    private readonly unnamed: () => string,
  ) {
    this.store = new DraftStore(saves);
    // Continues the newest draft, and moves the unsaved work of any other to "My mazes".
    const drafts = this.store.takeOver();
    this.draft.value = drafts.pop() ?? this.draft.value;
    for (const { maze, isChanged } of drafts)
      if (isChanged) this.rescued = keepMaze(saves, named(saves, maze, unnamed())).draft;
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
    const { maze } = draft;
    const { x, y } = pointOf(this.maze.value, this.cursor.value);
    batch(() => {
      this.draft.value = draft;
      this.cursor.value = Math.min(y, maze.height - 1) * maze.width + Math.min(x, maze.width - 1);
    });
    this.store.write(draft);
  }
}
