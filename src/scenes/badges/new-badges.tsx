import type { VNode } from 'preact';
import { ALL_BADGES } from '../../app/badges/all-badges';
import type { Badge } from '../../app/badges/badge';
import { Emblem } from './pictures';
import { useBadgeWords } from './words';

const MOST_EMBLEMS = 3;

export function badgesNamed(ids: readonly string[]): Badge[] {
  return ALL_BADGES.filter(({ id }) => ids.includes(id));
}

/** A few emblems, and as many names as a line holds. */
export function NewBadges({ badges }: { readonly badges: readonly Badge[] }): VNode {
  const t = useBadgeWords();
  return (
    <>
      {badges.slice(-MOST_EMBLEMS).map((badge) => (
        <Emblem key={badge.id} badge={badge} />
      ))}
      <p>
        <small>{t('newBadges', { count: badges.length })}</small>{' '}
        {badges.length < MOST_EMBLEMS && <b>{badges.map(({ id }) => t.plain(`name ${id}`)).join(', ')}</b>}
      </p>
    </>
  );
}
