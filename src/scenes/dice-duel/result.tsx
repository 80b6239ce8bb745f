import type { Goal } from '../badges/goal';
import './result.css';
import type { ComponentChildren, VNode } from 'preact';
import { tallyOf } from '../../app/dice-duel/tally';
import type { Pair } from '../../domain/dice-duel/duel';
import { useApp } from '../../ui/app-context';
import { Picture } from '../../ui/picture';
import { Facts, ResultDialog } from '../common/result-dialog';
import { picturesOf } from './art';
import type { DuelResultProps } from './duel-view';
import { seriesAfter } from './session';
import { useDuelWords } from './words';

interface WinnerDialogProps extends DuelResultProps {
  /** The mode's own figures, which come before the series and the tally. */
  readonly facts: readonly (readonly [name: ComponentChildren, value: ComponentChildren])[];
  readonly review?: ComponentChildren;
  readonly onward?: ComponentChildren;
  readonly goal?: Goal;
}

export function formatScore(pair: Pair<number>): string {
  return pair.join(' : ');
}

export function WinnerDialog({ session, onPlayAgain, facts, review, onward, goal }: WinnerDialogProps): VNode {
  const { saves } = useApp();
  const t = useDuelWords();
  const { director, opponent, names, tally } = session;
  const winner = director.show.value.exchange.attacker;
  return (
    <ResultDialog
      class={review ? 'duel-result with-review' : 'duel-result'}
      title={t('wins', { name: <bdi>{names.value[winner]}</bdi> })}
      crest={<Picture name={`dice-duel/${picturesOf(opponent)[winner]}`} class="glad" />}
      onPlayAgain={onPlayAgain}
      onward={onward}
      goal={goal}
    >
      {opponent && winner === 0 && tallyOf(saves, tally)[0] === 1 && !review && (
        <p class="badge">{t('firstWin', { name: opponent.name })}</p>
      )}
      <Facts
        items={[
          ...facts,
          [t('series'), formatScore(seriesAfter(session))],
          [t('allTime'), opponent && formatScore(tallyOf(saves, tally))],
        ]}
      />
      {review}
    </ResultDialog>
  );
}
