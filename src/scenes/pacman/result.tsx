import type { VNode } from 'preact';
import { ticksToMs } from '../../domain/core/ticks';
import { nextTimeToBeat } from '../../domain/pacman/time-to-beat';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { formatTime } from '../../ui/format';
import { Picture } from '../../ui/picture';
import { Facts, ResultDialog } from '../common/result-dialog';
import { nextLevel } from './mazes';
import type { Scoreboard } from './scoreboard';
import { usePacmanWords } from './words';

interface ResultProps {
  readonly scoreboard: Scoreboard;
  readonly onPlayAgain: () => void;
  readonly toEditor?: () => void;
}

export function PacmanResult({
  scoreboard: { round, timeToBeat, record, speed },
  onPlayAgain,
  toEditor,
}: ResultProps): VNode {
  const app = useApp();
  const t = usePacmanWords();
  const time = (ms: number | undefined): string | undefined =>
    ms === undefined ? undefined : formatTime(ms, app.language.value);
  const timeMs = ticksToMs(round.tick);
  const dots = `${round.score} / ${round.board.dotCells.length}`;

  const lead = toEditor && (
    <Button isDefault onPress={toEditor}>
      {t('toEditor')}
    </Button>
  );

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

  const isRecord = timeMs < (record ?? Infinity);
  const next = app.choice.value.custom ? undefined : nextLevel(app.choice.value.level);
  const playNext = (): void => {
    app.choose({ level: next });
    app.play();
  };
  return (
    <ResultDialog
      title={t('won')}
      crest={<Picture name="ui/trophy" />}
      onPlayAgain={onPlayAgain}
      lead={lead}
      onward={next && <Button onPress={playNext}>{t('onward')}</Button>}
    >
      <p class="headline">{time(timeMs)}</p>
      {(isRecord || timeMs < (timeToBeat ?? 0)) && <p class="badge">{t(isRecord ? 'newRecord' : 'beaten')}</p>}
      {speed < 100 && <p>{t('atSpeed', { speed })}</p>}
      <Facts
        items={[
          [t('dots'), dots],
          [t('timeToBeat'), time(nextTimeToBeat(timeToBeat, round))],
          [t(isRecord ? 'oldRecord' : 'record'), time(record)],
        ]}
      />
    </ResultDialog>
  );
}
