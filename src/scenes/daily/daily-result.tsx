import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { longestStreak, STREAK_FOR_PRIZE } from '../../app/daily/progress';
import { dailyScore, streakDays } from '../../app/daily/results';
import { language } from '../../app/words/translations';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { formatDay } from '../../ui/format';
import { overScreen } from '../../ui/mount';
import { TextOut } from '../../ui/transfer';
import { useCommonWords } from '../../ui/words';
import { CHALLENGES, type Challenge, useResultText } from './challenges';
import { useDailyWords } from './words';

interface ShareDayProps {
  readonly day: string;
  readonly challenges: readonly Challenge[];
  readonly onClose: () => void;
}

export function ShareDay({ day, challenges, onClose }: ShareDayProps): VNode {
  const title = useDailyWords().plain('share');
  return <TextOut title={title} label={title} text={useResultText(day, challenges)} onClose={onClose} />;
}

/** A daily challenge's line on its result. */
export function DailyResult({ day, game }: { readonly day: string; readonly game: string }): VNode {
  const { saves, hosting } = useApp();
  const [t, common] = [useDailyWords(), useCommonWords()];
  const [isSharing, setSharing] = useState(false);
  const challenges = CHALLENGES.filter((challenge) => challenge.game === game);
  const [challenge, score] = [challenges[0], dailyScore(saves, day, game) ?? 0];
  const best = challenge?.describe(score) ?? '';
  const target = challenge?.nextTarget?.(score);
  const streak = streakDays(saves).get(day);
  const daysToPrize = streak && longestStreak(saves) < STREAK_FOR_PRIZE ? STREAK_FOR_PRIZE - streak : 0;
  return (
    <div class="daily-result">
      <p>
        <b>{streak ? common('streak', { count: streak }) : formatDay(day, language.value)}</b>
        {t('best', { best })}
        {challenge && target ? (
          <em>{t('target', { target: challenge.describe(target) })}</em>
        ) : (
          daysToPrize > 0 && <em>{t('toPrize', { count: daysToPrize })}</em>
        )}
      </p>
      {hosting.shows('share') && <Button onPress={() => setSharing(true)}>{t('share')}</Button>}
      {isSharing && overScreen(<ShareDay day={day} challenges={challenges} onClose={() => setSharing(false)} />)}
    </div>
  );
}
