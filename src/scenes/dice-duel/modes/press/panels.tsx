import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PressMatch } from '../../../../domain/dice-duel/press-match';
import { reviewMatch } from '../../../../domain/dice-duel/press-review';
import { pressSolver } from '../../../../domain/dice-duel/press-solver';
import type { DuelPanels, DuelResultProps } from '../../duel-view';
import { formatScore, WinnerDialog } from '../../result';
import { useDuelWords } from '../../words';
import { PressCaption, PressLog } from './commentary';
import { CoachSwitch, PressControls } from './controls';
import { MatchReview } from './review';

function Result(props: DuelResultProps<PressMatch>): VNode {
  const { director, opponent, names } = props.session;
  const match = director.duel;
  const review = useMemo(() => reviewMatch(match, pressSolver(match.tuning)), [match]);
  const costliest = review.mistakes.find(({ seat }) => seat === 0 || !opponent);
  return (
    <WinnerDialog
      {...props}
      facts={[[useDuelWords()('bouts'), formatScore(match.state.wins)]]}
      review={<MatchReview review={review} names={names.value} costliest={costliest} />}
    />
  );
}

export const PRESS_PANELS: DuelPanels<PressMatch> = {
  roundName: 'bout',
  hasGuard: true,
  boutsToWin: ({ tuning }) => tuning.boutsToWin,
  Switch: CoachSwitch,
  Caption: PressCaption,
  Log: PressLog,
  Controls: PressControls,
  Result,
};
