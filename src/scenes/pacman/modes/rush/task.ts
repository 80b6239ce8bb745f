import type { Rush } from '../../../../domain/pacman/rush/rush';

/** With no more than this left, the maze looks empty. */
const FEW_DOTS = 12;

/** What has just gone wrong, or what the player must do to get new dots. A feast needs no advice. */
export function taskIn({ board, power, safeTicks }: Rush): 'caught' | 'eatBonus' | 'eatRest' | undefined {
  if (power > 0) return undefined;
  if (safeTicks.some(Boolean)) return 'caught';
  if (board.itemsOf('bonus').size > 0) return 'eatBonus';
  return board.dots.size <= FEW_DOTS ? 'eatRest' : undefined;
}
