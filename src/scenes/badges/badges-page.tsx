import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BADGES_OF } from '../../app/badges/all-badges';
import { type Badge, LOOKS, LOOKS_IN, type LookKind } from '../../app/badges/badge';
import { badgeCount } from '../../app/badges/count';
import { badgeFor, hasLook, isEarned, isOffered, kindOf, wear, wornLook } from '../../app/badges/progress';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Page } from '../../ui/page';
import { Picture } from '../../ui/picture';
import { useCommonWords } from '../../ui/words';
import type { GameManifest } from '../common/manifest';
import { BadgeProgress, Emblem, LookPreview } from './pictures';
import { useBadgeWords } from './words';

function Wardrobe({ kind }: { readonly kind: LookKind }): VNode {
  const { saves } = useApp();
  const t = useBadgeWords();
  return (
    <fieldset class="wardrobe" aria-label={t.plain('looks')}>
      {[undefined, ...LOOKS[kind]].map((look) => {
        const name = t.plain(look ? `look ${look}` : 'plain');
        const needed = look && !hasLook(saves, look) ? badgeFor(look) : undefined;
        return (
          <Button
            key={look}
            label={needed && t.plain('locked', { look: name, badge: t.plain(`name ${needed.id}`) })}
            isOn={look === wornLook(saves, kind)}
            isDisabled={needed !== undefined}
            onPress={() => wear(saves, kind, look)}
          >
            <LookPreview kind={kind} look={look} />
            {name}
            {needed && <Emblem badge={needed} />}
            {look === wornLook(saves, kind) && <Picture name="ui/passed" />}
          </Button>
        );
      })}
    </fieldset>
  );
}

function BadgeCard({ badge }: { readonly badge: Badge }): VNode {
  const t = useBadgeWords();
  const { id, looks = [] } = badge;
  const isOwned = isEarned(useApp().saves, badge);
  return (
    <li class={isOwned ? 'owned' : undefined}>
      <Emblem badge={badge} />
      <div>
        <b>
          {t(`name ${id}`)} {isOwned && <Picture name="ui/passed" />}
        </b>
        {isOwned && <span class="unseen">{t('earned')}</span>}
        <p>{t(`task ${id}`)}</p>
        {!isOwned && <BadgeProgress badge={badge} />}
        {looks.length > 0 && (
          <small>{t('unlocks', { look: looks.map((look) => t.plain(`look ${look}`)).join(', ') })}</small>
        )}
      </div>
      {looks.map((look) => (
        <LookPreview key={look} kind={kindOf(look)} look={look} />
      ))}
    </li>
  );
}

/** One tab for each game, with its looks above its badges, and one for the daily challenges. */
export function BadgesPage({ offered }: { readonly offered: readonly GameManifest[] }): VNode {
  const { saves, selection, navigation, hosting } = useApp();
  const t = useBadgeWords();
  const tabs = [...offered.map(({ id }) => id), ...(hosting.shows('daily') ? ['daily'] : [])];
  const [tab, setTab] = useState(tabs.find((id) => id === selection.choice.peek().game) ?? 'daily');
  const [kind, { earned, total }] = [LOOKS_IN[tab], badgeCount(saves, hosting.wishes.badgeTotal)];
  return (
    <Page
      isText={!kind}
      title={useCommonWords().plain('badges')}
      tabs={tabs}
      tab={tab}
      onTab={setTab}
      tabTitle={(id) => {
        const Title = offered.find((game) => game.id === id)?.Title;
        return Title ? <Title /> : t('daily');
      }}
      tool={
        <b class="badge-total">
          {earned} / {total}
        </b>
      }
      onClose={() => navigation.openPage(undefined)}
    >
      {kind && <Wardrobe kind={kind} />}
      <ul class="badge-cards">
        {BADGES_OF[tab]
          ?.filter((badge) => isOffered(hosting, badge) || isEarned(saves, badge))
          .map((badge) => (
            <BadgeCard key={badge.id} badge={badge} />
          ))}
      </ul>
    </Page>
  );
}
