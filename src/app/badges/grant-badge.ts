import type { Saves } from '../saves/saves';
import type { BadgeId } from './badge';
import { BADGE_PROGRESS } from './badges.slots';

/** For a badge that is earned outside any round, where there are no events to judge. */
export function grantBadge(saves: Saves, id: BadgeId): void {
  saves.entry(BADGE_PROGRESS, id).set(1);
}
