import type { Saves } from '../saves/saves';
import { BADGES_EARNED } from './badges.slots';

/** Spelled out, so that the menu need not load the badges. A test keeps it true. */
const TOTAL = 32;

export function badgeCount(saves: Saves, total = TOTAL): { earned: number; total: number } {
  // A later version's save may hold more.
  return { earned: Math.min(total, saves.entries(BADGES_EARNED).length), total };
}
