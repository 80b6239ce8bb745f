import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../domain/dice-duel/names';
import type { App } from '../app';
import type { Saves } from '../saves/saves';
import { LINEUP } from './duel.slots';

/** How the player likes to duel. It lasts between visits. */
export type Lineup = v.InferOutput<typeof LINEUP.schema>;

const USUAL = v.parse(LINEUP.schema, {});

export function lineupOf(saves: Saves): Lineup {
  return saves.entry(LINEUP).get() ?? USUAL;
}

/** The host's name for the player, cut to fit a duel. Empty where there is none. */
export function hostsName({ hosting }: Pick<App, 'hosting'>): string {
  return [...(hosting.wishes.name ?? '')].slice(0, MAX_NAME_LENGTH).join('');
}

/** As they were typed, and otherwise as the host knows the first player. */
export function givenNames(app: Pick<App, 'saves' | 'hosting'>): [string, string] {
  const [first, second] = lineupOf(app.saves).names;
  return [first || hostsName(app), second];
}

/** A function gets the lineup as it is stored at that moment, which another tab may have changed. */
export function changeLineup(saves: Saves, change: Partial<Lineup> | ((stored: Lineup) => Partial<Lineup>)): void {
  saves
    .entry(LINEUP)
    .update((lineup = USUAL) => ({ ...lineup, ...(typeof change === 'function' ? change(lineup) : change) }));
}
