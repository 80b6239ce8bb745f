import * as v from 'valibot';
import type { Saves } from '../saves/saves';
import { LINEUP } from './duel.slots';

/** How the player likes to duel. It lasts between visits. */
export type Lineup = v.InferOutput<typeof LINEUP.schema>;

const USUAL = v.parse(LINEUP.schema, {});

export function lineupOf(saves: Saves): Lineup {
  return saves.entry(LINEUP).get() ?? USUAL;
}

/** A function gets the lineup as it is stored at that moment, which another tab may have changed. */
export function changeLineup(saves: Saves, change: Partial<Lineup> | ((stored: Lineup) => Partial<Lineup>)): void {
  saves
    .entry(LINEUP)
    .update((lineup = USUAL) => ({ ...lineup, ...(typeof change === 'function' ? change(lineup) : change) }));
}
