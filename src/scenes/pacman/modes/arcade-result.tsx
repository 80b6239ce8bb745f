import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type HighScore, highScores, type Ranking, renameScore } from '../../../app/pacman/high-scores';
import { cleanName } from '../../../domain/core/text';
import type { Arcade } from '../../../domain/pacman/arcade/arcade';
import { ghostPicture } from '../../../entities/pacman/ghost-sprite';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { Picture } from '../../../ui/picture';
import { TextEntry, typeWords } from '../../../ui/text-entry';
import { ResultDialog } from '../../common/result-dialog';
import { usePacmanWords } from '../words';
import type { ResultProps } from './mode';

export const NAME_KEY = 'pacman/name';
const MAX_NAME_LENGTH = 12;
const ROWS_IN_RESULT = 5;

interface ScoreTableProps {
  readonly scores: readonly HighScore[];
  /** The place to mark, from 1. The table is then cut down to the best and that one. */
  readonly own?: number;
}

export function ScoreTable({ scores, own }: ScoreTableProps): VNode {
  const t = usePacmanWords();
  const isShown = (place: number): boolean =>
    own === undefined || place === own || place < ROWS_IN_RESULT + Number(own <= ROWS_IN_RESULT);
  return (
    <table class="high-scores">
      <tbody>
        {scores.map(
          ({ name, score, level }, index) =>
            isShown(index + 1) && (
              <tr key={index} class={index + 1 === own ? 'own' : undefined}>
                <td>{index + 1}</td>
                <th scope="row">
                  <bdi>{name || t('you')}</bdi>
                </th>
                <td>{t('level', { level })}</td>
                <td>{score}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

interface ArcadeResultProps extends ResultProps {
  readonly round: Arcade;
  /** Practice has none. */
  readonly ranked?: Signal<Ranking>;
  readonly friendScore?: number;
  readonly isBest?: boolean;
}

export function ArcadeResult({ round, ranked, friendScore, isBest, onPlayAgain, lead }: ArcadeResultProps): VNode {
  const { saves } = useApp();
  const t = usePacmanWords();
  const ranking = ranked?.value;
  const [isNaming, setNaming] = useState(false);
  const rename = (typed: string): void => {
    if (!ranked) return;
    saves.setNote(NAME_KEY, cleanName(typed));
    ranked.value = renameScore(saves, ranked.value, cleanName(typed));
    setNaming(false);
  };
  return (
    <>
      <ResultDialog
        class="arcade-result"
        title={t(isBest ? 'newHighScore' : 'gameOver')}
        crest={<Picture name={isBest ? 'ui/trophy' : ghostPicture(round.catcher?.kind ?? 'chaser')} />}
        isTriumph={isBest}
        onPlayAgain={onPlayAgain}
        lead={lead}
        onward={Boolean(ranking?.place) && <Button onPress={() => setNaming(true)}>{t('enterName')}</Button>}
      >
        <div>
          <p class="headline">{round.score}</p>
          <p>{t('level', round)}</p>
          {friendScore !== undefined && <p>{t('friendScore', { score: friendScore })}</p>}
        </div>
        {ranking && <ScoreTable scores={highScores(saves, ranking.table)} own={ranking.place} />}
      </ResultDialog>
      {isNaming && (
        <TextEntry
          title={t.plain('yourName')}
          text={ranking?.entry.name ?? ''}
          placeholder={t.plain('you')}
          maxLength={MAX_NAME_LENGTH}
          keys="ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß& "
          type={typeWords}
          onDone={rename}
          onCancel={() => setNaming(false)}
        />
      )}
    </>
  );
}
