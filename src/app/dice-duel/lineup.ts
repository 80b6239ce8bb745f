import * as v from 'valibot';
import type { Saves } from '../saves/saves';
import { LINEUP } from './duel.slots';

/** How the player likes to duel. It lasts between visits. */
export type Lineup = v.InferOutput<typeof LINEUP.schema>;

const USUAL = v.parse(LINEUP.schema, {});

export function lineupOf(saves: Saves): Lineup {
  return saves.entry(LINEUP).get() ?? USUAL;
}

export function changeLineup(saves: Saves, change: Partial<Lineup>): void {
  saves.entry(LINEUP).update((lineup = USUAL) => ({ ...lineup, ...change }));
}
