import { secondsToTicks } from '../../../../domain/core/ticks';
import type { Rush } from '../../../../domain/pacman/rush/rush';

/** With no more than this left, the maze looks empty. */
const FEW_DOTS = 12;
const OPENING_TICKS = secondsToTicks(4);

type Task = 'caught' | 'eatBonus' | 'eatRest' | 'keepEating';

/** What has just gone wrong, or what the player must do to get new dots. A feast needs no advice. */
export function taskIn({ board, power, safeTicks, tick }: Rush): Task | undefined {
  if (power > 0) return undefined;
  if (safeTicks.some(Boolean)) return 'caught';
  if (board.itemsOf('bonus').size > 0) return 'eatBonus';
  if (board.dots.size <= FEW_DOTS) return 'eatRest';
  return tick < OPENING_TICKS ? 'keepEating' : undefined;
}
