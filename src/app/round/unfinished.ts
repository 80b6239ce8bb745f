import type * as v from 'valibot';
import type { GameOffer } from '../navigation/choice';
import type { Saves } from '../saves/saves';
import { UNFINISHED } from './round.slots';

export type StoredRound = v.InferOutput<typeof UNFINISHED.schema>;
export type Stake = StoredRound['stake'];
export type Unfinished = StoredRound & { readonly id: string };

/** The round that Continue leads to: the latest one of these games, in a mode that this version has. */
export function unfinishedIn(saves: Saves, games: readonly GameOffer[]): Unfinished | undefined {
  const isKnown = ({ game, mode }: StoredRound): boolean =>
    games.some(({ id, modes }) => id === game && modes.some((each) => each.id === mode));
  return saves
    .entries(UNFINISHED)
    .flatMap(([id, round]) => (isKnown(round) ? { ...round, id } : []))
    .sort((a, b) => b.atMs - a.atMs)[0];
}
