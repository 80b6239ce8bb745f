import type { ComponentChildren, VNode } from 'preact';
import { Digits } from '../../../ui/digits';
import { usePacmanWords } from '../words';
import { FriendMark } from './friend-mark';
import type { Scoreboard } from './scoreboard';

/** A score to beat, under its name. */
export interface Mark {
  readonly label: ComponentChildren;
  readonly score: number;
}

interface ScoreProps {
  readonly scoreboard: Scoreboard;
  /** Shown in place of the high score. */
  readonly target?: Mark;
}

export function Score({ scoreboard: { score, toBeat }, target }: ScoreProps): VNode {
  const t = usePacmanWords();
  const mark = typeof toBeat === 'function' ? toBeat() : toBeat;
  const own = target ?? (typeof mark === 'number' && { label: t('highScore'), score: Math.max(mark, score.value) });
  return (
    <div class="clock">
      <span>
        <span class="unseen">{t('score')}</span>
        <Digits text={String(score.value)} />
      </span>
      {typeof mark === 'object' && <FriendMark friend={mark}>{mark.score}</FriendMark>}
      {own && (
        <span class="time-to-beat">
          <small>{own.label}</small> <b>{own.score}</b>
        </span>
      )}
    </div>
  );
}
