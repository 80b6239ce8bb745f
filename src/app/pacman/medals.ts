// Medals are not stored: they follow from the best times. No manifest may import this, for the first download's sake.

import { MEDAL_SECONDS } from './medal-times';
import type { Conditions } from './record-ids';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

export interface MedalStanding {
  readonly earned?: Medal;
  readonly next?: { readonly medal: Medal; readonly timeMs: number };
}

/** `print` is the maze's fingerprint. Undefined where there are no medals to win. */
export function medalStanding(
  print: string,
  { difficulty, isCoop, speed }: Conditions,
  bestMs = Infinity,
): MedalStanding | undefined {
  const seconds = MEDAL_SECONDS[print]?.[difficulty];
  if (!seconds || isCoop || speed < 100) return undefined;
  const goals = MEDALS.map((medal, rank) => ({ medal, timeMs: 1000 * (seconds[rank] ?? 0) }));
  return {
    earned: goals.findLast(({ timeMs }) => bestMs <= timeMs)?.medal,
    next: goals.find(({ timeMs }) => bestMs > timeMs),
  };
}
