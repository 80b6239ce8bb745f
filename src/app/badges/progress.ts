import type { App } from '../app';
import type { Hosting } from '../host/hosting';
import type { RoundName } from '../host/messages';
import type { Saves } from '../saves/saves';
import { ALL_BADGES, BADGES_OF } from './all-badges';
import { type Badge, LOOKS, type LookId, type LookKind } from './badge';
import { BADGE_PROGRESS, BADGES_EARNED, WORN_LOOKS } from './badges.slots';

export function isEarned(saves: Saves, { id }: Badge): boolean {
  return Boolean(saves.entry(BADGES_EARNED, id).get());
}

/** From 0 to the badge's goal. */
export function progressOf(saves: Saves, badge: Badge): number {
  const { id, goal = 1, inSave } = badge;
  if (isEarned(saves, badge)) return goal;
  return Math.min(goal, Math.max(saves.entry(BADGE_PROGRESS, id).get() ?? 0, Number(inSave?.(saves) ?? 0)));
}

/** A host page can hide the places where a badge is earned. */
export function isOffered(hosting: Hosting, { id, modes }: Badge): boolean {
  return hosting.shows(id) && modes.some((mode) => hosting.shows(mode));
}

/** The badge to suggest after a round: of its mode if any is left, else of its game. */
export function nearestBadge(
  { saves, hosting }: Pick<App, 'saves' | 'hosting'>,
  { game, mode }: Pick<RoundName, 'game' | 'mode'>,
): Badge | undefined {
  const effortLeft = (badge: Badge): number => badge.tier * (1 - progressOf(saves, badge) / (badge.goal ?? 1));
  const ofGame = BADGES_OF[game] ?? [];
  return [ofGame.filter(({ modes }) => modes.includes(mode)), ofGame]
    .flatMap((badges) => badges.toSorted((one, other) => effortLeft(one) - effortLeft(other)))
    .find((badge) => !badge.isLuck && isOffered(hosting, badge) && !isEarned(saves, badge));
}

export function badgeFor(look: LookId): Badge | undefined {
  return ALL_BADGES.find((badge) => badge.looks?.includes(look));
}

export function hasLook(saves: Saves, look: LookId): boolean {
  const badge = badgeFor(look);
  return badge !== undefined && isEarned(saves, badge);
}

export function kindOf(look: LookId): LookKind {
  return LOOKS.hero.includes(look) ? 'hero' : LOOKS.dice.includes(look) ? 'dice' : 'crates';
}

export function wornLook(saves: Saves, kind: LookKind): LookId | undefined {
  return LOOKS[kind].find((look) => look === saves.entry(WORN_LOOKS, kind).get() && hasLook(saves, look));
}

export function wear(saves: Saves, kind: LookKind, look: LookId | undefined): void {
  saves.entry(WORN_LOOKS, kind).set(look ?? '');
}
