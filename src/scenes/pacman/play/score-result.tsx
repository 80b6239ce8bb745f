import type { Round } from '../../../domain/pacman/round';
import type { ResultProps, Scoring } from './maze-view';
import { scoreGoal } from './score-goal';
import './score-result.css';
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { highScores, type Ranking, renameScore } from '../../../app/pacman/high-scores';
import { PLAYER_NAME } from '../../../app/pacman/records.slots';
import { cleanName } from '../../../domain/core/text';
import { ghostPicture } from '../../../entities/pacman/pictures';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { Picture } from '../../../ui/picture';
import { TextEntry, typeWords } from '../../../ui/text-entry';
import { ResultDialog } from '../../common/result-dialog';
import { ScoreTable } from '../score-table';
import { usePacmanWords } from '../words';
import { type Race, RaceVerdict } from './race-verdict';

const MAX_NAME_LENGTH = 12;
interface ScoreResultProps extends ResultProps {
  readonly round: Round;
  readonly scoring: Scoring;
  /** Practice has none. */
  readonly ranked?: Signal<Ranking>;
  readonly race?: Race;
  readonly isBest?: boolean;
  readonly isTriumph?: boolean;
  /** Game speeds, in percent. */
  readonly speed?: number;
  readonly friendSpeed?: number;
}

export function ScoreResult({
  round,
  scoring,
  ranked,
  race,
  isBest,
  isTriumph = false,
  speed = 100,
  friendSpeed,
  onPlayAgain,
  lead,
}: ScoreResultProps): VNode {
  const { saves, hosting } = useApp();
  const t = usePacmanWords();
  const ranking = ranked?.value;
  const scores = ranking ? highScores(saves, ranking.table) : [];
  const [isNaming, setNaming] = useState(false);
  const rename = (typed: string): void => {
    if (!ranked) return;
    saves.entry(PLAYER_NAME).set(cleanName(typed));
    ranked.value = renameScore(saves, ranked.value, cleanName(typed));
    setNaming(false);
  };
  return (
    <>
      <ResultDialog
        class="score-result"
        title={isTriumph ? t(race ? 'raceWon' : 'newHighScore') : scoring.title()}
        crest={
          <Picture name={isTriumph ? 'ui/trophy' : round.catcher ? ghostPicture(round.catcher.kind) : 'ui/stopwatch'} />
        }
        isTriumph={isTriumph}
        onPlayAgain={onPlayAgain}
        lead={lead}
        goal={scoreGoal(
          round.score,
          race ? [race.friend] : scores.map(({ score }) => score),
          scoring.nextTarget?.(round.score),
        )}
        onward={
          Boolean(ranking?.place) &&
          hosting.shows('names') && <Button onPress={() => setNaming(true)}>{t('enterName')}</Button>
        }
      >
        <div class="score-summary">
          <p class="headline">{round.score}</p>
          <p>
            {scoring.summary()}
            {speed < 100 && [' · ', t('atSpeed', { speed })]}
            {race && isBest && [' · ', t('ownHighScore')]}
          </p>
          {race && <RaceVerdict race={race} friendSpeed={friendSpeed} />}
        </div>
        {ranking && <ScoreTable scores={scores} own={ranking.place} describeReach={scoring.describeReach} />}
      </ResultDialog>
      {isNaming && (
        <TextEntry
          title={t.plain('yourName')}
          text={ranking?.entry.name ?? ''}
          placeholder={hosting.wishes.name || t.plain('you')}
          maxLength={MAX_NAME_LENGTH}
          keys="ABCDEFGHIJKLMNOPQRSTUVWXYZ& "
          type={typeWords}
          onDone={rename}
          onCancel={() => setNaming(false)}
        />
      )}
    </>
  );
}
