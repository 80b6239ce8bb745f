import type { Pair } from '../../domain/dice-duel/duel';
import type { Opponent } from '../../domain/dice-duel/opponents';
import type { Art } from '../../theme/theme';

export const DUEL_ART: Art = { folders: ['dice-duel'], onCanvas: /^dice-duel\/[^/]+$/ };

/** Each opponent is met in one of Quest's places. */
export const BACKDROPS = {
  easy: 'dice-duel/quest-woods',
  normal: 'dice-duel/quest-caves',
  hard: 'dice-duel/quest-keep',
} as const;

/** The fighters' pictures. `opponent` is undefined where two people play. */
export function picturesOf(opponent: Opponent | undefined): Pair<string> {
  return ['fox', opponent?.picture ?? 'cat'];
}
