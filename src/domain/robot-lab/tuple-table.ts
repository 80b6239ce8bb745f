const ABSENT = -1;

/** Numbers tuples of integers in the order in which they are added. Several times faster than a Map with text keys. */
export class TupleTable {
  size = 0;
  private values: Int32Array;
  /** Open addressing, at most half full. */
  private slots = new Int32Array(512).fill(ABSENT);

  constructor(private readonly width: number) {
    this.values = new Int32Array(256 * width);
  }

  at(number: number, index: number): number {
    return this.values[number * this.width + index] ?? ABSENT;
  }

  numberOf(tuple: Int32Array): number {
    return this.slots[this.slotOf(tuple, 0)] ?? ABSENT;
  }

  /** False if it was there already. */
  add(tuple: Int32Array): boolean {
    const slot = this.slotOf(tuple, 0);
    if (this.slots[slot] !== ABSENT) return false;
    this.values.set(tuple, this.size * this.width);
    this.slots[slot] = this.size++;
    if (this.size * 2 === this.slots.length) this.grow();
    return true;
  }

  private slotOf(source: Int32Array, from: number): number {
    const { width, slots, values } = this;
    let hash = 0;
    for (let index = 0; index < width; index++) {
      hash = Math.imul(hash ^ (source[from + index] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const number = slots[slot] ?? ABSENT;
      if (number === ABSENT) return slot;
      let same = 0;
      while (same < width && values[number * width + same] === source[from + same]) same++;
      if (same === width) return slot;
    }
  }

  private grow(): void {
    const values = new Int32Array(this.values.length * 2);
    values.set(this.values);
    this.values = values;
    this.slots = new Int32Array(this.slots.length * 2).fill(ABSENT);
    for (let number = 0; number < this.size; number++) this.slots[this.slotOf(values, number * this.width)] = number;
  }
}
