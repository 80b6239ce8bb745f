import { packLevels } from '../../../../app/pacman/level';
import { trialGoal } from './goal';
import './result.css';
import type { VNode } from 'preact';
import { FILES } from '../../../../app/pacman/catalogue';
import { MazeChoice } from '../../../../app/pacman/maze-choice';
import { medalStanding } from '../../../../app/pacman/medals';
import { language } from '../../../../app/words/translations';

import { ticksToMs } from '../../../../domain/core/ticks';
import { fingerprint } from '../../../../domain/pacman/level/maze';
import type { TimeTrial } from '../../../../domain/pacman/time-trial';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { formatTime } from '../../../../ui/format';
import { Picture } from '../../../../ui/picture';
import { Facts, ResultDialog } from '../../../common/result-dialog';
import { MedalLine } from '../../medals';
import type { MazeRequest, ResultProps } from '../../play/maze-view';
import { type Race, RaceVerdict } from '../../play/race-verdict';
import { TryEasier } from '../../play/try-easier';
import { usePacmanWords } from '../../words';

interface TimeTrialResultProps extends ResultProps {
  readonly request: MazeRequest;
  readonly round: TimeTrial;
  /** These two as they stood when the round began. */
  readonly timeToBeat?: number;
  readonly record?: number;
  readonly isRecord: boolean;
  readonly speed: number;
  readonly race?: Race;
  readonly isTriumph: boolean;
}

/** A round that is lost before this share of the dots suggests an easier one. */
const EARLY_LOSS = 1 / 4;

/** The number of the next playable maze after this one, if there is any. */
function nextNumber(number: number): number | undefined {
  return FILES.findIndex(({ maze }, index) => index >= number && maze !== undefined) + 1 || undefined;
}

export function TimeTrialResult({
  request,
  round,
  timeToBeat,
  record,
  isRecord,
  speed,
  race,
  isTriumph,
  onPlayAgain,
  lead,
}: TimeTrialResultProps): VNode {
  const app = useApp();
  const t = usePacmanWords();
  const time = (ms: number | undefined): string | undefined =>
    ms === undefined ? undefined : formatTime(ms, language.value);
  const timeMs = ticksToMs(round.tick);
  const dots = `${round.score} / ${round.board.dotCells.length}`;
  const friend = race && request.friend;
  const friendResult = friend && (time(friend.timeMs) ?? `${friend.score} / ${round.board.dotCells.length}`);
  const verdict = race && <RaceVerdict race={race} friendSpeed={friend?.speed} />;
  const slowed = speed < 100 && <p>{t('atSpeed', { speed })}</p>;
  const [before, after] = [record, isRecord ? timeMs : record].map((best) =>
    // A test of the editor's draft sets no record, even on a copy of a maze that has medals.
    request.toEditor ? undefined : medalStanding(fingerprint(request.level.maze), { ...request, speed }, best),
  );
  const medals = after?.earned && (
    <MedalLine standing={{ earned: after.earned }} isGained={after.earned !== before?.earned} />
  );
  const bestMs = round.status === 'won' ? Math.min(timeMs, record ?? Infinity) : record;
  const isBeaten = race?.unit === 'ms' && !isTriumph;
  const goal = request.toEditor ? undefined : isBeaten ? trialGoal(undefined, race.friend) : trialGoal(after, bestMs);

  if (round.status === 'lost') {
    const left = round.board.dots.size;
    const isEarly = round.score < EARLY_LOSS * round.board.dotCells.length;
    const isRace = timeToBeat !== undefined || race !== undefined;
    const offersEasier = isEarly && !isRace && !lead;
    return (
      <ResultDialog
        title={t(isTriumph ? 'caughtAhead' : 'lost')}
        crest={<Picture name={isTriumph ? 'ui/trophy' : `pacman/${round.catcher?.kind}`} />}
        isTriumph={isTriumph}
        onPlayAgain={onPlayAgain}
        lead={lead}
        goal={goal}
        onward={offersEasier && <TryEasier than={request.difficulty} onPlay={() => app.navigation.play()} />}
      >
        {verdict ?? <p class="badge plain">{t('dotsLeft', { count: left })}</p>}
        {race && slowed}
        <Facts
          items={[
            [t('dots'), dots],
            [t('friend'), friendResult],
            [t('time'), time(timeMs)],
            [t('timeToBeat'), race ? undefined : time(timeToBeat)],
          ]}
        />
      </ResultDialog>
    );
  }

  const isBehind = !race && timeToBeat !== undefined && timeMs > timeToBeat;
  const pack = packLevels(app.hosting);
  const { source, id } = request.level;
  const nextInPack = source === 'pack' && pack.find((_, index) => pack[index - 1]?.id === id);
  const next = request.number > 0 ? nextNumber(request.number) : nextInPack || source === 'random';
  const playNext = (): void => {
    const choice = MazeChoice.of(app.selection);
    if (typeof next === 'number') choice.chooseNumber(next);
    else if (nextInPack) choice.chooseCustom(nextInPack);
    else choice.chooseRandom(app.seeds.next());
    app.navigation.play();
  };
  return (
    <ResultDialog
      class="trial-result"
      title={t('won')}
      crest={<Picture name={isTriumph ? 'ui/trophy' : 'ui/stopwatch'} />}
      isTriumph={isTriumph}
      onPlayAgain={onPlayAgain}
      lead={lead}
      goal={goal}
      onward={next && <Button onPress={playNext}>{t('onward')}</Button>}
    >
      <p class="headline">{time(timeMs)}</p>
      {verdict}
      {(isRecord || (!race && timeMs < (timeToBeat ?? 0))) && (
        <p class={isTriumph ? 'badge' : 'badge plain'}>{t(isRecord ? 'newRecord' : 'beaten')}</p>
      )}
      {isBehind && <p class="badge plain">{t('behind', { time: time(timeMs - timeToBeat) })}</p>}
      {slowed}
      {medals}
      <Facts
        items={[
          [t('dots'), dots],
          [t('friend'), friendResult],
          [t('timeToBeat'), race ? undefined : time(Math.min(timeMs, timeToBeat ?? Infinity))],
          [t(isRecord ? 'oldRecord' : 'record'), time(record)],
        ]}
      />
    </ResultDialog>
  );
}
