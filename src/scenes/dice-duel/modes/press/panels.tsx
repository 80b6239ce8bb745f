import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { PressMatch } from '../../../../domain/dice-duel/press-match';
import { reviewMatch } from '../../../../domain/dice-duel/press-review';
import { pressSolver } from '../../../../domain/dice-duel/press-solver';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { useShownRound } from '../../../common/scene-context';
import type { DuelPanels, DuelResultProps } from '../../duel-view';
import { formatScore, WinnerDialog } from '../../result';
import { useDuelWords } from '../../words';
import { PressCaption, PressLog } from './commentary';
import { CoachSwitch, PressControls } from './controls';
import { pressGoal } from './goal';
import { MatchReview } from './review';

function Result(props: DuelResultProps<PressMatch>): VNode {
  const { director, opponent, names } = props.session;
  const [{ saves }, { difficulty }] = [useApp(), useShownRound()];
  const match = director.duel;
  const review = useMemo(() => reviewMatch(match, pressSolver(match.tuning)), [match]);
  const costliest = review.mistakes.find(({ seat }) => seat === 0 || !opponent);
  const [t, [isOpen, setOpen]] = [useDuelWords(), useState(false)];
  return (
    <WinnerDialog
      {...props}
      goal={opponent && difficulty && pressGoal(saves, difficulty)}
      facts={[[t('bouts'), formatScore(match.state.wins)]]}
      review={isOpen && <MatchReview review={review} names={names.value} costliest={costliest} />}
      onward={
        <Button isOn={isOpen} onPress={() => setOpen(!isOpen)}>
          {t('review')}
        </Button>
      }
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
