import type { VNode } from 'preact';
import { ticksToMs } from '../../../domain/core/ticks';
import type { TimeTrial } from '../../../domain/pacman/time-trial';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { formatTime } from '../../../ui/format';
import { Picture } from '../../../ui/picture';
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
}

export function TimeTrialResult({
  round,
  timeToBeat,
  record,
  isRecord,
  speed,
  onPlayAgain,
  lead,
}: TimeTrialResultProps): VNode {
  const app = useApp();
  const t = usePacmanWords();
  const time = (ms: number | undefined): string | undefined =>
    ms === undefined ? undefined : formatTime(ms, app.language.value);
  const timeMs = ticksToMs(round.tick);
  const dots = `${round.score} / ${round.board.dotCells.length}`;

  if (round.status === 'lost') {
    const left = round.board.dots.size;
    return (
      <ResultDialog
        title={t('lost')}
        crest={<Picture name={`pacman/${round.catcher?.kind}`} />}
        onPlayAgain={onPlayAgain}
        lead={lead}
      >
        <p class="badge plain">{left === 1 ? t('oneDotLeft') : t('dotsLeft', { count: left })}</p>
        <Facts
          items={[
            [t('dots'), dots],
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
          [t('timeToBeat'), time(Math.min(timeMs, timeToBeat ?? Infinity))],
          [t(isRecord ? 'oldRecord' : 'record'), time(record)],
        ]}
      />
    </ResultDialog>
  );
}
