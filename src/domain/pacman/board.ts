import { History, type HistoryState } from '../core/history';
import { type Contacts, type Item, type Mover, UNITS_PER_CELL } from './level/contacts';
import { type Cell, cellsOf, type Maze, pointOf } from './level/maze';
import { pacmanReach } from './level/paths';

export type BoardState = HistoryState<Item>;

/** The order in which items that are touched together are eaten. */
const EATING_ORDER: readonly Item['kind'][] = ['dot', 'pill', 'green-pill', 'bonus', 'key', 'sleeper'];

/** A maze can be full of these. */
const PLENTIFUL: readonly Item['kind'][] = ['dot', 'pill', 'key'];
/** In a larger maze, telling `Contacts` of all items at once would be a noticeable wait. */
const MOST_CELLS_AT_ONCE = 4096;

/** The dots, pills and bonus items that lie in the maze. It keeps `Contacts` told of each one that can be touched. */
export class Board {
  /** Every cell that held a dot when the round began. */
  readonly dotCells: readonly Cell[];
  /** The dots and fixed pills that it began with. */
  readonly total: number;
  private readonly history = new History<Item>();
  /** The rows whose plentiful items `Contacts` is told of only once somebody comes near. */
  private readonly farRows = new Set<number>();
  private readonly lying: Record<Item['kind'], Map<Cell, Item>> = {
    dot: new Map(),
    pill: new Map(),
    'green-pill': new Map(),
    bonus: new Map(),
    key: new Map(),
    sleeper: new Map(),
  };

  constructor(
    readonly maze: Maze,
    private readonly itemSize: number,
    private readonly contacts: Contacts,
  ) {
    const canReach = pacmanReach(maze);
    contacts.clear();
    if (maze.cells.length > MOST_CELLS_AT_ONCE) for (let row = 0; row < maze.height; row++) this.farRows.add(row);
    this.dotCells = cellsOf(maze, 'dot').filter(canReach);
    for (const cell of this.dotCells) this.toggle(this.itemAt('dot', cell));
    for (const cell of cellsOf(maze, 'pill').filter(canReach)) this.toggle(this.itemAt('pill', cell));
    this.total = this.dots.size + this.pills.size;
  }

  /** Each item that has come or gone since the round began, in order. */
  get changes(): readonly Item[] {
    return this.history.items;
  }

  /** The dots that are left, counting one that lies under the green pill. */
  get dots(): ReadonlyMap<Cell, Item> {
    return this.lying.dot;
  }

  get pills(): ReadonlyMap<Cell, Item> {
    return this.lying.pill;
  }

  get greenPill(): Cell | undefined {
    return this.lying['green-pill'].keys().next().value;
  }

  get bonus(): Item | undefined {
    return this.lying.bonus.values().next().value;
  }

  /** By cell. */
  itemsOf(kind: Item['kind']): ReadonlyMap<Cell, Item> {
    return this.lying[kind];
  }

  has(item: Item): boolean {
    return this.lying[item.kind].get(item.cell) === item;
  }

  /** Sorted here, since `Contacts` goes by when an item was placed, and a restore places items again. */
  touchedBy(mover: Mover): readonly Item[] {
    if (this.farRows.size > 0) this.placeRowsNear(mover);
    const items = this.contacts.itemsTouching(mover);
    if (items.length < 2) return items;
    return items.toSorted((a, b) => EATING_ORDER.indexOf(a.kind) - EATING_ORDER.indexOf(b.kind) || a.cell - b.cell);
  }

  /** Where one of that kind lies already, nothing changes. */
  put(kind: Item['kind'], cell: Cell, size = this.itemSize): void {
    if (!this.lying[kind].has(cell)) this.change({ ...this.itemAt(kind, cell), size });
  }

  take(item: Item): void {
    this.change(item);
  }

  snapshot(): BoardState {
    return this.history.snapshot();
  }

  /** Undoes and redoes only the changes in which the two differ. */
  restore(state: BoardState): void {
    const before = this.changes;
    this.history.restore(state);
    let shared = 0;
    while (shared < before.length && before[shared] === this.changes[shared]) shared++;
    for (const item of [...before.slice(shared).reverse(), ...this.changes.slice(shared)]) this.toggle(item);
  }

  private placeRowsNear({ spots, size }: Mover): void {
    const reach = Math.ceil((size + this.itemSize) / 2 / UNITS_PER_CELL);
    for (const { y } of spots) {
      const own = Math.round(y / UNITS_PER_CELL);
      for (let row = own - reach; row <= own + reach; row++) if (this.farRows.delete(row)) this.placeRow(row);
    }
  }

  private placeRow(row: number): void {
    const { width } = this.maze;
    for (const kind of PLENTIFUL)
      for (let cell = row * width; cell < (row + 1) * width; cell++) {
        const item = this.lying[kind].get(cell);
        if (item) this.contacts.place(item);
      }
  }

  private itemAt(kind: Item['kind'], cell: Cell): Item {
    const { x, y } = pointOf(this.maze, cell);
    return { kind, cell, position: { x: x * UNITS_PER_CELL, y: y * UNITS_PER_CELL }, size: this.itemSize };
  }

  private change(item: Item): void {
    this.history.push(item);
    this.toggle(item);
  }

  private toggle(item: Item): void {
    const lying = this.lying[item.kind];
    const there = lying.get(item.cell);
    if (there) {
      lying.delete(item.cell);
      this.contacts.remove(there);
    } else {
      lying.set(item.cell, item);
      const isFar = this.farRows.has(item.position.y / UNITS_PER_CELL) && PLENTIFUL.includes(item.kind);
      if (!isFar) this.contacts.place(item);
    }
  }
}
