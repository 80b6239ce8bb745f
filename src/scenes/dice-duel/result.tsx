import './result.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { tallyOf } from '../../app/dice-duel/tally';
import { isOver } from '../../domain/core/rules';
import { type Pair, withSeat } from '../../domain/dice-duel/duel';
import { reviewMatch } from '../../domain/dice-duel/press-review';
import { useApp } from '../../ui/app-context';
import { Picture } from '../../ui/picture';
import { Facts, ResultDialog } from '../common/result-dialog';
import { picturesOf } from './cast';
import { MatchReview } from './review';
import { type Sitting, type SittingProps, useNames } from './sitting';
import { useDuelWords } from './words';

export function seriesAfter({ series, director }: Sitting): Pair<number> {
  const { status } = director.duel;
  if (!isOver(status)) return series;
  const winner = status === 'won' ? 0 : 1;
  return withSeat(series, winner, series[winner] + 1);
}

export function DuelResult({ sitting, onPlayAgain }: SittingProps & { readonly onPlayAgain: () => void }): VNode {
  const app = useApp();
  const t = useDuelWords();
  const names = useNames(sitting);
  const { director, rival, press } = sitting;
  const { attacker: winner, round } = director.show.value.exchange;
  const review = useMemo(() => press && reviewMatch(press.match, press.solver), [press]);
  const score = (pair: Pair<number>): string => pair.join(' : ');
  const standing = [
    [t('series'), score(seriesAfter(sitting))],
    [t('allTime'), rival && score(tallyOf(app.saves, app.choice.value))],
  ] as const;
  return (
    <ResultDialog
      class={press ? 'duel-result with-review' : 'duel-result'}
      title={t('wins', { name: <bdi>{names[winner]}</bdi> })}
      crest={<Picture name={`dice-duel/${picturesOf(rival)[winner]}`} class="glad" />}
      onPlayAgain={onPlayAgain}
    >
      {press && review ? (
        <>
          <Facts items={[[t('bouts'), score(press.match.state.wins)], ...standing]} />
          <MatchReview
            review={review}
            names={names}
            costliest={review.mistakes.find(({ seat }) => seat === 0 || !rival)}
          />
        </>
      ) : (
        <Facts items={[[t('rounds'), round], [t('pointsLeft'), score(director.points.value)], ...standing]} />
      )}
    </ResultDialog>
  );
}
