// A tally is the sum of its parts, one for each visit. A part only grows, so of two copies the larger is the right one.

import type { Pair, Seat } from '../../domain/dice-duel/duel';
import type { Save } from '../saves/save-format';
import type { Saves } from '../saves/saves';
import { entryIn, withEntry } from '../saves/slot';
import { LOSSES, TALLY_PARTS, WINS } from './duel.slots';

export type TallyParts = Record<string, [wins: number, losses: number]>;

/** Begins the name of a part from the first release, which kept only the totals. */
const UNTRACED = '=';

export function partsOf(save: Save, tally: string): TallyParts {
  const [wins = 0, losses = 0] = [entryIn(save, WINS, tally), entryIn(save, LOSSES, tally)];
  return (
    entryIn(save, TALLY_PARTS, tally) ?? (wins + losses > 0 ? { [`${UNTRACED}${wins}:${losses}`]: [wins, losses] } : {})
  );
}

/**
 * An untraced part with no more wins and no more losses than another may be an earlier backup of it, and is not added
 * to it. This finds the largest sum of parts that cannot be each other's backups.
 */
function sumOfUntraced(parts: readonly Pair<number>[], seat: Seat): number {
  const chains: { readonly last: Pair<number>; readonly sum: number }[] = [];
  for (const part of parts.toSorted((a, b) => a[0] - b[0])) {
    const before = chains.filter(({ last }) => last[0] < part[0] && last[1] > part[1]);
    chains.push({ last: part, sum: part[seat] + Math.max(0, ...before.map(({ sum }) => sum)) });
  }
  return Math.max(0, ...chains.map(({ sum }) => sum));
}

/** Sets a tally's parts, and its totals with them. */
export function withParts(save: Save, tally: string, parts: TallyParts): Save {
  const named = (isUntraced: boolean): Pair<number>[] =>
    Object.entries(parts).flatMap(([name, part]) => (name.startsWith(UNTRACED) === isUntraced ? [part] : []));
  const withTotal = (result: Save, seat: Seat): Save => {
    const total = named(false).reduce((sum, part) => sum + part[seat], sumOfUntraced(named(true), seat));
    const slot = seat === 0 ? WINS : LOSSES;
    return total > (entryIn(result, slot, tally) ?? 0) ? withEntry(result, slot, tally, total) : result;
  };
  return withTotal(withTotal(withEntry(save, TALLY_PARTS, tally, parts), 0), 1);
}

export function addToTally(saves: Saves, tally: string, winner: Seat): void {
  saves.change((save) => {
    const parts = partsOf(save, tally);
    const [wins, losses] = parts[saves.visit] ?? [0, 0];
    return withParts(save, tally, { ...parts, [saves.visit]: winner === 0 ? [wins + 1, losses] : [wins, losses + 1] });
  });
}
