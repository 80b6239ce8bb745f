/** The seed of the maze of the day: its UTC date as a number, such as 20261225. */
export function seedOfDay(isoTime: string): number {
  return Number(isoTime.slice(0, 10).replaceAll('-', ''));
}

/** The date, such as 2026-12-25, if this is the seed of a maze of the day. */
export function dayOfSeed(seed: number): string | undefined {
  return /^(20\d\d)(0[1-9]|1[0-2])([0-3]\d)$/.exec(String(seed))?.slice(1).join('-');
}

/** A random maze has a seed from 1 to this, which is short enough to pass on, and can never be a date. */
export const RANDOM_SEEDS = 999_999;

export function nameOfSeed(seed: number): string {
  return `No. ${seed}`;
}
