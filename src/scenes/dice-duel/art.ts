import type { Pair } from '../../domain/dice-duel/duel';
import type { Opponent } from '../../domain/dice-duel/opponents';
import type { Art } from '../../theme/theme';

export const DUEL_ART: Art = { folders: ['dice-duel'], onCanvas: /^dice-duel\// };

/** The fighters' pictures. `opponent` is undefined where two people play. */
export function picturesOf(opponent: Opponent | undefined): Pair<string> {
  return ['fox', opponent?.picture ?? 'cat'];
}
