import type { VNode } from 'preact';
import { changeLineup, givenNames, lineupOf } from '../../app/dice-duel/lineup';
import { tallyOf } from '../../app/dice-duel/tally';
import type { Difficulty } from '../../domain/core/difficulty';
import { namesOf } from '../../domain/dice-duel/names';
import { OPPONENTS } from '../../domain/dice-duel/opponents';
import { useApp } from '../../ui/app-context';
import { Picture } from '../../ui/picture';
import { OptionRow } from '../../ui/rows';
import { picturesOf } from './art';
import { useDuelMenuWords } from './menu-words';

export function PlayersRow(): VNode {
  const { saves } = useApp();
  const t = useDuelMenuWords();
  return (
    <OptionRow<1 | 2>
      label={t.plain('players')}
      options={[1, 2]}
      value={lineupOf(saves).players}
      onChange={(players) => changeLineup(saves, { players })}
    >
      {(players) => t(players === 1 ? 'onePlayer' : 'twoPlayers')}
    </OptionRow>
  );
}

interface DuelPreviewProps {
  readonly tallyAt: (difficulty: Difficulty) => string;
  /** Whether the computer has choices to make, so that the difficulty is more than a face. */
  readonly hasChoices?: boolean;
}

export function DuelPreview({ tallyAt, hasChoices }: DuelPreviewProps): VNode {
  const { saves, selection } = useApp();
  const t = useDuelMenuWords();
  const { difficulty } = selection.choice.value;
  const lineup = lineupOf(saves);
  const opponent = lineup.players === 1 ? OPPONENTS[difficulty] : undefined;
  const [names, pictures] = [namesOf(givenNames(useApp()), opponent), picturesOf(opponent)];
  const [wins, losses] = tallyOf(saves, tallyAt(difficulty));
  return (
    <>
      <div class="billing">
        <Picture name={`dice-duel/${pictures[0]}`} class="fighter" />
        <b>{t('versus')}</b>
        <Picture key={pictures[1]} name={`dice-duel/${pictures[1]}`} class="fighter mirrored" />
        <bdi>{names[0]}</bdi>
        <span />
        <span>
          <bdi>{names[1]}</bdi>
          {opponent && hasChoices && <small> · {t(difficulty)}</small>}
        </span>
      </div>

      <ul class="chips">
        {!(hasChoices && opponent) && <li>{t(opponent ? 'fairDice' : 'noRival')}</li>}
        {opponent && <li class="record">{wins + losses === 0 ? t('noTally') : t('tally', { wins, losses })}</li>}
      </ul>
    </>
  );
}
