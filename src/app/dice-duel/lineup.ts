import * as v from 'valibot';
import { DICE, isDiceCount } from '../../domain/dice-duel/game';
import type { Saves } from '../saves';

export const MAX_NAME_LENGTH = 16;

const KEY = 'dice-duel/lineup';
const Name = v.fallback(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), '');
const Lineup = v.object({
  players: v.fallback(v.picklist([1, 2]), 1),
  /** As typed; an empty one stands for the default. */
  names: v.fallback(v.tuple([Name, Name]), ['', '']),
  dice: v.fallback(v.pipe(v.number(), v.check(isDiceCount)), DICE.usual),
  hasCoach: v.fallback(v.boolean(), false),
  /** The modes whose first game has been played to its end. */
  taught: v.fallback(v.array(v.string()), []),
});

/** How the player likes to duel. It lasts between visits. */
export type Lineup = v.InferOutput<typeof Lineup>;

export function lineupOf(saves: Saves): Lineup {
  return saves.note(KEY, Lineup) ?? v.parse(Lineup, {});
}

export function changeLineup(saves: Saves, change: Partial<Lineup>): void {
  saves.setNote(KEY, { ...lineupOf(saves), ...change });
}
