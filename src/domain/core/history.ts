/** The first `length` of `items`. Whatever follows them was added later. */
export interface HistoryState<T> {
  readonly items: readonly T[];
  readonly length: number;
}

/** A list that only grows. Its snapshots share its array, so that one for every tick costs almost nothing. */
export class History<T> {
  private list: T[] = [];

  get items(): readonly T[] {
    return this.list;
  }

  push(item: T): void {
    this.list.push(item);
  }

  snapshot(): HistoryState<T> {
    return { items: this.list, length: this.list.length };
  }

  restore({ items, length }: HistoryState<T>): void {
    // A copy, since other snapshots still point at the old array.
    this.list = items.slice(0, length);
  }
}
