import { currentStreak, dailyScore } from '../../app/daily/results';
import { today } from '../../app/daily/today';
import type { Saves } from '../../app/saves/saves';
import type { Goal } from './goal';

/** There always is one: the rest of today's challenges in these games, or else tomorrow's. */
export function dailyGoal(saves: Saves, games: readonly string[], day = today()): Goal {
  const count = games.filter((game) => dailyScore(saves, day, game) === undefined).length;
  if (count > 0) return { picture: 'ui/calendar', text: (t) => t('today', { count }) };
  return { picture: 'ui/flame', text: (t) => t('tomorrow', { day: currentStreak(saves, day) + 1 }) };
}
