/** One thing that a sort does, to the values at two places. */
export interface SortStep {
  readonly type: 'compare' | 'swap';
  readonly left: number;
  readonly right: number;
}

export type SortWatcher = (step: SortStep) => void;

/** Values that can only be compared and swapped, so that a watcher is told all that a sort does. */
class Row {
  readonly values: number[];

  constructor(
    values: readonly number[],
    private readonly watch?: SortWatcher,
  ) {
    this.values = [...values];
  }

  /** Above 0 if the left value is the larger. */
  compare(left: number, right: number): number {
    this.watch?.({ type: 'compare', left, right });
    return (this.values[left] ?? 0) - (this.values[right] ?? 0);
  }

  swap(left: number, right: number): void {
    this.watch?.({ type: 'swap', left, right });
    swap(this.values, left, right);
  }
}

export function swap(values: number[], left: number, right: number): void {
  [values[left], values[right]] = [values[right] ?? 0, values[left] ?? 0];
}

/** Ascending: finds the smallest of the rest, and swaps it to the front. */
export function selectionSort(values: readonly number[], watch?: SortWatcher): number[] {
  const row = new Row(values, watch);
  for (let front = 0; front < values.length - 1; front++) {
    let smallest = front;
    for (let other = front + 1; other < values.length; other++) {
      if (row.compare(smallest, other) > 0) smallest = other;
    }
    if (smallest !== front) row.swap(front, smallest);
  }
  return row.values;
}

/** Descending: walks each value to the left, until its neighbour is no smaller. */
export function insertionSort(values: readonly number[], watch?: SortWatcher): number[] {
  const row = new Row(values, watch);
  for (let next = 1; next < values.length; next++) {
    for (let place = next; place > 0 && row.compare(place - 1, place) < 0; place--) row.swap(place - 1, place);
  }
  return row.values;
}
