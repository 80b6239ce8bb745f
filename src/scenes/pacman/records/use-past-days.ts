import { useEffect, useState } from 'preact/hooks';
import { DAY_MS } from '../../../app/daily/days';
import { generateMaze } from '../../../domain/pacman/level/generator';
import { fingerprint } from '../../../domain/pacman/level/maze';
import { seedOfDay } from '../../../domain/pacman/level/maze-seeds';

const DAYS_BACK = 400;

const SLICE_MS = 6;

/** The seed of each maze of the day that has been generated so far, by its fingerprint. */
const seeds = new Map<string, number>();
let daysSearched = 0;

/**
 * The first release did not note which day a record was from. This looks for the day of each of these fingerprints,
 * backwards from today, in slices that leave the page usable.
 */
export function usePastDays(prints: readonly string[]): { seeds: ReadonlyMap<string, number>; isDone: boolean } {
  const [, redraw] = useState(0);
  const isDone = (): boolean => daysSearched >= DAYS_BACK || prints.every((print) => seeds.has(print));
  useEffect(() => {
    if (isDone()) return undefined;
    const timer = setTimeout(() => {
      const deadline = performance.now() + SLICE_MS;
      while (daysSearched < DAYS_BACK && performance.now() < deadline) {
        const seed = seedOfDay(new Date(Date.now() - daysSearched++ * DAY_MS).toISOString());
        seeds.set(fingerprint(generateMaze(seed)), seed);
      }
      redraw(daysSearched);
    });
    return () => clearTimeout(timer);
  });
  return { seeds, isDone: isDone() };
}
