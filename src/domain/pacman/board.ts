import { type Contacts, type Item, UNITS_PER_CELL } from '../level/contacts';
import { type Cell, cellsOf, type Maze, pointOf } from '../level/maze';
import { pacmanReach } from '../level/paths';

/** The dots, pills and bonus items that lie in the maze. It keeps `Contacts` told of each one. */
export class Board {
  /** Every cell that held a dot when the round began. */
  readonly dotCells: readonly Cell[];
  /** The dots and fixed pills that it began with. */
  readonly total: number;
  /** Each item that has come or gone since then, in order. */
  readonly changes: Item[] = [];
  private readonly lying: Record<Item['kind'], Map<Cell, Item>> = {
    dot: new Map(),
    pill: new Map(),
    'green-pill': new Map(),
    bonus: new Map(),
  };

  constructor(
    readonly maze: Maze,
    private readonly itemSize: number,
    private readonly contacts: Contacts,
  ) {
    const canReach = pacmanReach(maze);
    contacts.clear();
    this.dotCells = cellsOf(maze, 'dot').filter(canReach);
    for (const cell of this.dotCells) this.put('dot', cell);
    for (const cell of cellsOf(maze, 'pill').filter(canReach)) this.put('pill', cell);
    this.total = this.changes.splice(0).length;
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

  has(item: Item): boolean {
    return this.lying[item.kind].get(item.cell) === item;
  }

  put(kind: Item['kind'], cell: Cell): void {
    const { x, y } = pointOf(this.maze, cell);
    this.change({ kind, cell, position: { x: x * UNITS_PER_CELL, y: y * UNITS_PER_CELL }, size: this.itemSize });
  }

  take(item: Item): void {
    this.change(item);
  }

  /** Undoes all but the first `count` changes. */
  rewindTo(count: number): void {
    for (const item of this.changes.splice(count).reverse()) this.toggle(item);
  }

  private change(item: Item): void {
    this.changes.push(item);
    this.toggle(item);
  }

  private toggle(item: Item): void {
    if (this.lying[item.kind].delete(item.cell)) this.contacts.remove(item);
    else {
      this.lying[item.kind].set(item.cell, item);
      this.contacts.place(item);
    }
  }
}
