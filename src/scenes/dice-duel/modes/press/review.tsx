import type { VNode } from 'preact';
import { language } from '../../../../app/words/translations';
import type { Pair } from '../../../../domain/dice-duel/duel';
import type { Mistake, Review } from '../../../../domain/dice-duel/press-review';
import { formatPercent } from '../../../../ui/format';
import { Facts } from '../../../common/result-dialog';
import { useDuelWords } from '../../words';

interface ReviewProps {
  readonly review: Review;
  readonly names: Pair<string>;
  /** The mistake to point out. */
  readonly costliest: Mistake | undefined;
}

function Chart({ review: { chances, boutStarts }, names, costliest }: ReviewProps): VNode {
  const title = useDuelWords().plain('chart', { name: names[0] });
  const x = (step: number): number => (100 * step) / (chances.length - 1);
  const y = (step: number): number => 100 * (1 - (chances[step] ?? 0));
  const line = chances.map((_, step) => `${x(step)},${y(step)}`).join(' ');
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div class="chart-scale" aria-hidden>
        <span>100</span>
        <span>50</span>
        <span>0</span>
      </div>
      <div class="chart-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={title}>
          <polygon points={`0,100 ${line} 100,100`} />
          <path d={`M0 50H100${boutStarts.map((step) => `M${x(step)} 0V100`).join('')}`} />
          <polyline points={line} />
        </svg>
        {costliest && (
          <b class="mark" style={{ left: `${x(costliest.step)}%`, top: `${y(costliest.step)}%` }} aria-hidden>
            !
          </b>
        )}
      </div>
    </figure>
  );
}

/** How the match went: the win chance over time, the costliest decision, and the shares of luck and skill. */
export function MatchReview(props: ReviewProps): VNode {
  const { review, names, costliest } = props;
  const t = useDuelWords();
  const signed = (share: number): string => formatPercent(share, language.value, true);
  const [first, second] = review.givenAway;
  // Whichever did more for the winner decided the match.
  const towardsWinner = review.chances.at(-1) === 1 ? 1 : -1;
  const wasLuck = towardsWinner * review.luck >= towardsWinner * (second - first);
  return (
    <div class="review">
      <Chart {...props} />
      <div class="verdict">
        <strong>{t(wasLuck ? 'byLuck' : 'bySkill')}</strong>
        <Facts
          items={[
            [t('luck'), signed(review.luck)],
            [t('skill'), signed(second - first)],
            [
              t('mistakes'),
              [0, 1].map((seat) => review.mistakes.filter((mistake) => mistake.seat === seat).length).join(' : '),
            ],
          ]}
        />
        <p>
          {costliest && (
            <b class="mark" aria-hidden>
              !
            </b>
          )}{' '}
          {costliest
            ? t(costliest.choice === 'press' ? 'shouldStrike' : 'shouldPress', {
                name: <bdi>{names[costliest.seat]}</bdi>,
                swords: costliest.position.swords,
                bout: costliest.bout,
                cost: formatPercent(Math.max(0.001, costliest.cost), language.value),
              })
            : t('noMistake')}
        </p>
      </div>
    </div>
  );
}
