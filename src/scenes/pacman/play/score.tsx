import type { VNode } from 'preact';
import { Digits } from '../../../ui/digits';
import { usePacmanWords } from '../words';
import { FriendMark } from './friend-mark';
import type { Scoreboard } from './scoreboard';

export function Score({ scoreboard: { score, toBeat } }: { readonly scoreboard: Scoreboard }): VNode {
  const t = usePacmanWords();
  const mark = typeof toBeat === 'function' ? toBeat() : toBeat;
  return (
    <div class="clock">
      <span>
        <span class="unseen">{t('score')}</span>
        <Digits text={String(score.value)} />
      </span>
      {typeof mark === 'object' && <FriendMark friend={mark}>{mark.score}</FriendMark>}
      {typeof mark === 'number' && (
        <span class="time-to-beat">
          <small>{t('highScore')}</small> <b>{Math.max(mark, score.value)}</b>
        </span>
      )}
    </div>
  );
}
