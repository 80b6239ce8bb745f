import type { Badge } from '../badges/badge';
import { DAILY_SCORES } from './daily.slots';
import { fullDays, longestStreak, STREAK_FOR_PRIZE, STREAK_LOOKS } from './progress';

const badges: readonly Badge[] = [
  {
    id: 'first-daily',
    picture: 'ui/calendar',
    tier: 1,
    modes: ['daily'],
    inSave: (saves) => saves.entries(DAILY_SCORES).length,
  },
  { id: 'full-day', picture: 'ui/logo', tier: 2, modes: ['daily'], inSave: fullDays },
  {
    id: 'streak',
    picture: 'ui/flame',
    tier: 2,
    modes: ['daily'],
    goal: STREAK_FOR_PRIZE,
    looks: Object.values(STREAK_LOOKS),
    inSave: longestStreak,
  },
];

export default badges;
