import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LOOKS_IN } from '../../app/badges/badge';
import { addDays } from '../../app/daily/days';
import { longestStreak, STREAK_FOR_PRIZE, STREAK_LOOKS } from '../../app/daily/progress';
import { currentStreak, dailyScore, streakDays } from '../../app/daily/results';
import { today } from '../../app/daily/today';
import { unfinishedIn } from '../../app/round/unfinished';
import { language } from '../../app/words/translations';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { CloseButton } from '../../ui/close-button';
import { Dialog } from '../../ui/dialog';
import { formatDay } from '../../ui/format';
import { GiveUpQuestion } from '../../ui/give-up-question';
import { overScreen } from '../../ui/mount';
import { Picture } from '../../ui/picture';
import { useFolderOf } from '../../ui/use-folder-of';
import { useCommonWords } from '../../ui/words';
import { LookPreview } from '../badges/pictures';
import type { GameManifest } from '../common/manifest';
import { RoundName } from '../menu/round-name';
import type { GamesProps } from '../pages/overlays';
import { Calendar } from './calendar';
import { CHALLENGES, type Challenge } from './challenges';
import { ShareDay } from './daily-result';
import { useDailyWords } from './words';
import './daily.css';

export { DailyResult } from './daily-result';

const HOUR_MS = 3_600_000;
const WEEK = [-6, -5, -4, -3, -2, -1, 0];

interface CardProps {
  readonly challenge: Challenge;
  readonly game: GameManifest;
  readonly day: string;
  readonly isNext: boolean;
}

function ChallengeCard({ challenge, game, day, isNext }: CardProps): VNode {
  const { saves, navigation } = useApp();
  const [isAsking, setAsking] = useState(false);
  const [t, common] = [useDailyWords(), useCommonWords()];
  const { backdrop, figure } = challenge.pictures(day);
  useFolderOf(backdrop);
  useFolderOf(figure);

  const score = dailyScore(saves, day, game.id);
  const target = challenge.nextTarget?.(score ?? 0);
  const round = unfinishedIn(saves, [game]);
  const isUnfinished = round?.daily === day;
  const atStake = isUnfinished || round?.stake.kind === 'nothing' ? undefined : round;
  const play = (): void => navigation.playDaily(game, day, { goesOn: true, givesUp: isAsking });
  return (
    <li style={{ '--accent': `var(--${game.id})` }}>
      <Button class="challenge" isFirst={isNext} onPress={atStake ? () => setAsking(true) : play}>
        <span class="challenge-scene">
          <Picture name={backdrop} class="backdrop" />
          <Picture name={figure} class="figure" />
          <small aria-hidden>
            <game.Title />
          </small>
        </span>
        <strong>{challenge.name()}</strong>
        <small>
          {challenge.detail(day)}
          {target && [' · ', t('target', { target: target.toLocaleString(language.value) })]}
        </small>
        {isUnfinished || score === undefined ? (
          <span class="challenge-state open">{common(isUnfinished ? 'resume' : 'play')}</span>
        ) : (
          <span class="challenge-state">
            <Picture name="ui/passed" /> {challenge.describe(score)}
          </span>
        )}
      </Button>
      {atStake &&
        isAsking &&
        overScreen(
          <GiveUpQuestion
            name={<RoundName game={game} round={atStake} />}
            stake={atStake.stake}
            onYes={play}
            onNo={() => setAsking(false)}
          />,
        )}
    </li>
  );
}

/** As the game that the menu shows would wear it. */
function Prize(): VNode {
  const kind = LOOKS_IN[useApp().selection.choice.value.game] ?? 'hero';
  useFolderOf(`badges/${STREAK_LOOKS[kind]}`);
  return <LookPreview kind={kind} look={STREAK_LOOKS[kind]} />;
}

/** The last seven days, with a flame on each that counts for the streak. */
function Week(): VNode {
  const { saves } = useApp();
  const [t, common] = [useDailyWords(), useCommonWords()];
  const [lit, streak] = [streakDays(saves), currentStreak(saves)];
  const isPrizeToWin = longestStreak(saves) < STREAK_FOR_PRIZE;
  const hours = Math.ceil((Date.parse(addDays(today(), 1)) - Date.now()) / HOUR_MS);
  return (
    <div class="week">
      <span aria-hidden>
        {WEEK.map((back) => addDays(today(), back)).map((day) => (
          <i key={day}>
            {lit.has(day) ? <Picture name="ui/flame" /> : formatDay(day, language.value, { weekday: 'narrow' })}
          </i>
        ))}
      </span>
      <p>
        {streak > 0 && <b>{common('streak', { count: streak })}</b>}
        {lit.has(today()) ? t('newIn', { count: Math.min(hours, 24) }) : t(streak > 0 ? 'keepStreak' : 'startStreak')}
        {isPrizeToWin && <em>{t('prize', { days: STREAK_FOR_PRIZE })}</em>}
      </p>
      {isPrizeToWin && <Prize />}
    </div>
  );
}

export function DailyPage({ offered }: GamesProps): VNode {
  const { saves, navigation, hosting, selection } = useApp();
  const [t, common] = [useDailyWords(), useCommonWords()];
  const [day, setDay] = useState(navigation.day ?? today());
  const [task, setTask] = useState<'calendar' | 'share'>();
  const close = (): void => navigation.openPage(undefined);
  const endTask = (): void => setTask(undefined);
  const pick = (picked: string): void => {
    setDay(picked);
    endTask();
  };
  const challenges = offered.flatMap(({ id }) => CHALLENGES.filter(({ game }) => game === id));
  const open = challenges.filter(({ game }) => dailyScore(saves, day, game) === undefined);
  const next = open.find(({ game }) => game === selection.choice.peek().game) ?? open[0];
  return (
    <>
      <Dialog
        key={day}
        class="daily"
        title={
          <>
            {common.plain('daily')} <small>{formatDay(day, language.value)}</small>
          </>
        }
        onClose={close}
        buttons={
          <>
            {open.length < challenges.length && hosting.shows('share') && (
              <Button isDefault={open.length === 0} onPress={() => setTask('share')}>
                {t('share')}
              </Button>
            )}
            <Button onPress={() => setTask('calendar')}>{t('calendar')}</Button>
            <span class="dialog-corner">
              <CloseButton onPress={close} />
            </span>
          </>
        }
      >
        <ul class="challenges">
          {offered.map((game) => {
            const challenge = challenges.find((each) => each.game === game.id);
            return (
              challenge && <ChallengeCard key={game.id} {...{ challenge, game, day }} isNext={challenge === next} />
            );
          })}
        </ul>
        {day < today() && !streakDays(saves).has(day) ? <p>{t('pastDay')}</p> : <Week />}
      </Dialog>
      {task === 'calendar' && <Calendar day={day} total={challenges.length} onPick={pick} onClose={endTask} />}
      {task === 'share' && <ShareDay day={day} challenges={challenges} onClose={endTask} />}
    </>
  );
}
