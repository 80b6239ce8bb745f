import type { VNode } from 'preact';
import { DIFFICULTIES } from '../../../domain/core/difficulty';
import { ticksToMs } from '../../../domain/core/ticks';
import type { TimeTrial } from '../../../domain/pacman/time-trial';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { formatTime } from '../../../ui/format';
import { Picture } from '../../../ui/picture';
import { useCommonWords } from '../../../ui/words';
import { Facts, ResultDialog } from '../../common/result-dialog';
import { nextLevel, randomMaze } from '../mazes';
import { usePacmanWords } from '../words';
import type { ResultProps } from './mode';

interface TimeTrialResultProps extends ResultProps {
  readonly round: TimeTrial;
  /** These two as they stood when the round began. */
  readonly timeToBeat?: number;
  readonly record?: number;
  readonly isRecord: boolean;
  readonly speed: number;
  /** In a race against a run that was lost. */
  readonly friendScore?: number;
}

/** A round that is lost before this share of the dots suggests an easier one. */
const EARLY_LOSS = 1 / 4;

export function TimeTrialResult({
  round,
  timeToBeat,
  record,
  isRecord,
  speed,
  friendScore,
  onPlayAgain,
  lead,
}: TimeTrialResultProps): VNode {
  const app = useApp();
  const [t, common] = [usePacmanWords(), useCommonWords()];
  const time = (ms: number | undefined): string | undefined =>
    ms === undefined ? undefined : formatTime(ms, app.language.value);
  const timeMs = ticksToMs(round.tick);
  const dots = `${round.score} / ${round.board.dotCells.length}`;

  if (round.status === 'lost') {
    const left = round.board.dots.size;
    const isEarly = round.score < EARLY_LOSS * round.board.dotCells.length;
    const isRace = timeToBeat !== undefined || friendScore !== undefined;
    const easier =
      isEarly && !isRace && !lead ? DIFFICULTIES[DIFFICULTIES.indexOf(app.choice.value.difficulty) - 1] : undefined;
    const playEasier = (): void => {
      app.choose({ difficulty: easier });
      app.play();
    };
    return (
      <ResultDialog
        title={t('lost')}
        crest={<Picture name={`pacman/${round.catcher?.kind}`} />}
        onPlayAgain={onPlayAgain}
        lead={lead}
        onward={easier && <Button onPress={playEasier}>{t('tryEasier', { difficulty: common(easier) })}</Button>}
      >
        <p class="badge plain">{left === 1 ? t('oneDotLeft') : t('dotsLeft', { count: left })}</p>
        <Facts
          items={[
            [t('dots'), dots],
            [t('friend'), friendScore],
            [t('time'), time(timeMs)],
            [t('timeToBeat'), time(timeToBeat)],
          ]}
        />
      </ResultDialog>
    );
  }

  const isBehind = timeToBeat !== undefined && timeMs > timeToBeat;
  const { custom, level } = app.choice.value;
  const next = custom ? custom.source === 'random' : nextLevel(level);
  const playNext = (): void => {
    app.choose(typeof next === 'number' ? { level: next } : { custom: randomMaze(app) });
    app.play();
  };
  return (
    <ResultDialog
      title={t('won')}
      crest={<Picture name={isBehind ? 'ui/stopwatch' : 'ui/trophy'} />}
      isTriumph={!isBehind}
      onPlayAgain={onPlayAgain}
      lead={lead}
      onward={next && <Button onPress={playNext}>{t('onward')}</Button>}
    >
      <p class="headline">{time(timeMs)}</p>
      {(isRecord || timeMs < (timeToBeat ?? 0)) && <p class="badge">{t(isRecord ? 'newRecord' : 'beaten')}</p>}
      {isBehind && <p class="badge plain">{t('behind', { time: time(timeMs - timeToBeat) })}</p>}
      {speed < 100 && <p>{t('atSpeed', { speed })}</p>}
      <Facts
        items={[
          [t('dots'), dots],
          [t('friend'), friendScore],
          [t('timeToBeat'), time(Math.min(timeMs, timeToBeat ?? Infinity))],
          [t(isRecord ? 'oldRecord' : 'record'), time(record)],
        ]}
      />
    </ResultDialog>
  );
}
