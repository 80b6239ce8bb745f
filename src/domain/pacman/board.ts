import { type Contacts, type Item, UNITS_PER_CELL } from '../level/contacts';
import { type Cell, cellsOf, type Maze, pointOf } from '../level/maze';
import { pacmanReach } from '../level/paths';

/** The dots and pills that lie in the maze. It keeps `Contacts` told of each one. */
export class Board {
  /** Every cell that held a dot when the round began. */
  readonly dotCells: readonly Cell[];
  private readonly lying: Record<Item['kind'], Set<Cell>> = {
    dot: new Set(),
    pill: new Set(),
    'green-pill': new Set(),
  };

  constructor(
    private readonly maze: Maze,
    private readonly itemSize: number,
    private readonly contacts: Contacts,
  ) {
    const canReach = pacmanReach(maze);
    this.dotCells = cellsOf(maze, 'dot').filter(canReach);
    for (const cell of this.dotCells) this.put('dot', cell);
    for (const cell of cellsOf(maze, 'pill').filter(canReach)) this.put('pill', cell);
  }

  /** The dots that are left, counting one that lies under the green pill. */
  get dots(): ReadonlySet<Cell> {
    return this.lying.dot;
  }

  get pills(): ReadonlySet<Cell> {
    return this.lying.pill;
  }

  get greenPill(): Cell | undefined {
    return this.lying['green-pill'].values().next().value;
  }

  put(kind: Item['kind'], cell: Cell): void {
    const { x, y } = pointOf(this.maze, cell);
    this.lying[kind].add(cell);
    this.contacts.place({
      kind,
      cell,
      position: { x: x * UNITS_PER_CELL, y: y * UNITS_PER_CELL },
      size: this.itemSize,
    });
  }

  take(item: Item): void {
    this.lying[item.kind].delete(item.cell);
    this.contacts.remove(item);
  }
}
