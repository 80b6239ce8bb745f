import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { badgeCount } from '../../app/badges/count';
import { currentStreak, dailyScore } from '../../app/daily/results';
import { today } from '../../app/daily/today';
import { useApp } from '../../ui/app-context';
import { Button, SoundButton } from '../../ui/button';
import { Logo } from '../../ui/logo';
import { overScreen } from '../../ui/mount';
import { Picture } from '../../ui/picture';
import { useAwaitedPart, useOptionalPart } from '../../ui/use-part';
import { useCommonWords } from '../../ui/words';
import { screenPart } from '../common/parts';
import type { MenuProps } from './menu';

const MORE = screenPart(() => import('./more'), { folders: ['ui'] });
const PACK = screenPart(() => import('../host/pack-dialog'), { folders: ['ui'] });
const MINUTE_MS = 60_000;

/** A tab that was left open overnight shows the new day by itself. */
function useToday(): string {
  const [, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  return today();
}

function DailyButton({ games }: MenuProps): VNode {
  const { saves, navigation } = useApp();
  const t = useCommonWords();
  const [day, streak] = [useToday(), currentStreak(saves)];
  const challenges = games.filter(({ dailyMode }) => dailyMode);
  const done = challenges.filter(({ id }) => dailyScore(saves, day, id) !== undefined);
  return (
    <Button
      class={streak > 0 && done.length === 0 ? 'daily-button due' : 'daily-button'}
      onPress={() => navigation.openDaily()}
    >
      {t('daily')}
      <span role="img" aria-label={t.plain('dailyDone', { count: done.length, total: challenges.length })}>
        {challenges.map((game) => (
          <i key={game.id} class={done.includes(game) ? 'done' : ''} style={{ color: `var(--${game.id})` }} />
        ))}
      </span>
      {streak > 0 && (
        <b role="img" aria-label={t.plain('streak', { count: streak })}>
          <Picture name="ui/flame" />
          {streak}
        </b>
      )}
    </Button>
  );
}

/** It comes with the first badge, so that a first visit stays calm. */
function BadgesButton(): VNode | undefined {
  const { saves, navigation, hosting } = useApp();
  const t = useCommonWords();
  const { earned, total } = badgeCount(saves, hosting.wishes.badgeTotal);
  if (earned === 0) return undefined;
  return (
    <Button
      class="badges-button"
      label={`${t.plain('badges')} ${earned}/${total}`}
      onPress={() => navigation.openPage('badges')}
    >
      <Picture name="ui/rosette" />
      {earned}/{total}
    </Button>
  );
}

export function MenuHeader({ games }: MenuProps): VNode {
  const t = useCommonWords();
  const { hosting } = useApp();
  const { pack } = hosting.wishes;
  const packs = useOptionalPart(pack && PACK);
  const [hasMore, setHasMore] = useState(false);
  const close = (): void => setHasMore(false);
  const more = useAwaitedPart(hasMore ? MORE : undefined, close);
  return (
    <div class="menu-header">
      <h1>
        <Logo />
      </h1>
      {pack && packs && <packs.PackButton pack={pack} games={games} />}
      <span class="come-back">
        {hosting.shows('daily') && <DailyButton games={games} />}
        <BadgesButton />
      </span>
      <SoundButton />
      <Button class="more-button" onPress={() => setHasMore(true)}>
        <Picture name="ui/more" />
        {t('more')}
      </Button>
      {more && overScreen(<more.More games={games} onClose={close} />)}
    </div>
  );
}
