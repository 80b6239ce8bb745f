import type { VNode } from 'preact';
import { ALL_BADGES } from '../../app/badges/all-badges';
import type { Badge } from '../../app/badges/badge';
import { Emblem } from './pictures';
import { useBadgeWords } from './words';

const MOST_EMBLEMS = 3;

export function badgesNamed(ids: readonly string[]): Badge[] {
  return ALL_BADGES.filter(({ id }) => ids.includes(id));
}

/** A few emblems, and one name: that of a badge with a look, if there is one. */
export function NewBadges({ badges }: { readonly badges: readonly Badge[] }): VNode {
  const t = useBadgeWords();
  const named = badges.findLast(({ looks }) => looks) ?? badges.at(-1);
  return (
    <>
      {badges.slice(-MOST_EMBLEMS).map((badge) => (
        <Emblem key={badge.id} badge={badge} />
      ))}
      <p>
        <small>{t('newBadges', { count: badges.length })}</small> <b>{named && t(`name ${named.id}`)}</b>
        {badges.length > 1 && (
          <span class="if-roomy">
            {badges.flatMap((badge) => (badge === named ? [] : `, ${t.plain(`name ${badge.id}`)}`))}
          </span>
        )}
        {badges.length === 1 && named && <span class="if-roomy"> · {t(`task ${named.id}`)}</span>}
      </p>
    </>
  );
}
