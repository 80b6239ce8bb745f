import type { App } from '../app';
import { ALL_BADGES } from './all-badges';
import { isEarned, isOffered } from './progress';

/** Without the badges that cannot be earned here. */
export function badgeCount({ saves, hosting }: Pick<App, 'saves' | 'hosting'>): { earned: number; total: number } {
  const earned = ALL_BADGES.filter((badge) => isEarned(saves, badge));
  const open = ALL_BADGES.filter((badge) => !earned.includes(badge) && isOffered(hosting, badge));
  return { earned: earned.length, total: earned.length + open.length };
}
