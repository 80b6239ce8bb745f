import type { Goal } from '../../../badges/goal';
import './solved-dialog.css';
import type { ComponentChildren, VNode } from 'preact';
import { starsFor } from '../../../../domain/robot-lab/puzzle';

import { Picture } from '../../../../ui/picture';
import { Facts, ResultDialog } from '../../../common/result-dialog';
import { Stars } from '../../menu-panels';
import { useLabWords } from '../../words';
import type { PuzzleSession } from './puzzle-session';

interface SolvedDialogProps {
  readonly session: PuzzleSession;
  /** The button that leads on. */
  readonly lead?: ComponentChildren;
  readonly onPlayAgain: () => void;
  /** For a puzzle that is solved at par. Before that, par is the goal. */
  readonly goal?: Goal;
  /** Something greater than this one puzzle, which takes the place of the title and the figures. */
  readonly feat?: { readonly title: ComponentChildren; readonly picture: VNode };
  /** More figures, beside the cards used and par. */
  readonly facts?: readonly (readonly [name: ComponentChildren, value: ComponentChildren])[];
}

/** The result of any puzzle. */
export function SolvedDialog({
  session: { puzzle, editor },
  lead,
  onPlayAgain,
  goal,
  feat,
  facts = [],
}: SolvedDialogProps): VNode {
  const t = useLabWords();
  const stars = starsFor(editor.cards.value, puzzle.par);
  return (
    <ResultDialog
      class="puzzle-result"
      title={feat?.title ?? t('solved')}
      crest={<Picture name="robot-lab/r2d2" />}
      lead={lead}
      goal={stars === 2 ? goal : { picture: 'ui/star', text: () => t('overPar', puzzle) }}
      onPlayAgain={onPlayAgain}
      again={stars < 2 ? { text: t('tryForPar'), label: t.plain('tryForTwo') } : undefined}
    >
      <Stars count={stars} />
      {stars === 2 && !feat && <p class="badge">{t('atPar')}</p>}
      {feat?.picture ?? (
        <Facts items={[[t('cardsUsed'), editor.cards.value.length], [t('parName'), puzzle.par], ...facts]} />
      )}
    </ResultDialog>
  );
}
