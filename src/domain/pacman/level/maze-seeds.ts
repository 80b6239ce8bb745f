/** The seed of the maze of the day: its UTC date as a number, such as 20261225. */
export function seedOfDay(isoTime: string): number {
  return Number(isoTime.slice(0, 10).replaceAll('-', ''));
}

export function nameOfSeed(seed: number): string {
  return `No. ${seed}`;
}
