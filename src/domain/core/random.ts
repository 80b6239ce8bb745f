import { hash } from './hash';

/**
 * Seeded chance: a counter passed through an integer mixer, the same in every JavaScript engine.
 * Each named stream of a seed runs on its own, so drawing from one never shifts another.
 */
export class Random {
  private counter: number;

  constructor(seed: number, stream = '') {
    this.counter = hash(`${seed}/${stream}`);
  }

  snapshot(): number {
    return this.counter;
  }

  restore(counter: number): void {
    this.counter = counter;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    let bits = this.counter;
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const rest = [...items];
    for (let last = rest.length - 1; last > 0; last--) {
      const other = Math.floor(this.fraction() * (last + 1));
      [rest[last], rest[other]] = [rest[other] as T, rest[last] as T];
    }
    return rest;
  }

  pick<T>(choices: readonly T[]): T | undefined {
    return choices[Math.floor(this.fraction() * choices.length)];
  }
}

/** Far above any seed that the game draws by chance. A day's seed is this plus its digits: 9020261225. */
export const FIRST_DAILY_SEED = 9_000_000_000;
