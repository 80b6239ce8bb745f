import daily from '../daily/badges';
import diceDuel from '../dice-duel/badges';
import pacman from '../pacman/badges';
import robotLab from '../robot-lab/badges';
import type { Badge } from './badge';

/** By game, and `daily`. */
export const BADGES_OF: Readonly<Record<string, readonly Badge[]>> = {
  pacman,
  'dice-duel': diceDuel,
  'robot-lab': robotLab,
  daily,
};

export const ALL_BADGES = Object.values(BADGES_OF).flat();
