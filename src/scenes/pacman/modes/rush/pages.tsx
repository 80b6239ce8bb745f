import type { VNode } from 'preact';
import { highScores } from '../../../../app/pacman/high-scores';
import { RUSH_LEVELS, rushTable } from '../../../../app/pacman/rush/levels';
import { SPEEDS } from '../../../../app/settings/settings';
import { DIFFICULTIES } from '../../../../domain/core/difficulty';
import { useApp } from '../../../../ui/app-context';
import { useCommonWords } from '../../../../ui/words';
import { HowTo, useHowToWords } from '../../../common/how-to';
import { NoRecords } from '../../../common/no-records';
import { useSteering } from '../../how-to';
import { ScoreTable } from '../../score-table';
import { usePacmanWords } from '../../words';
import { useRushWords } from './words';

export function Records(): VNode {
  const { saves } = useApp();
  const [t, pacman, common] = [useRushWords(), usePacmanWords(), useCommonWords()];
  const leagues = SPEEDS.toReversed().flatMap((speed) => [false, true].map((isCoop) => ({ speed, isCoop })));
  const tables = leagues.flatMap((league) =>
    RUSH_LEVELS.flatMap(({ name }, index) =>
      DIFFICULTIES.map((difficulty) => ({
        title: [
          name,
          common.plain(difficulty),
          league.isCoop && pacman.plain('coop'),
          league.speed < 100 && pacman.plain('atSpeed', league),
        ],
        scores: highScores(saves, rushTable(index + 1, { ...league, difficulty })),
      })),
    ),
  );
  if (tables.every(({ scores }) => scores.length === 0)) return <NoRecords picture="pacman/extras/follower" />;
  return (
    <>
      {tables.map(
        ({ title, scores }) =>
          scores.length > 0 && [
            <h3 key="title">{title.filter(Boolean).join(' · ')}</h3>,
            <ScoreTable key="table" scores={scores} describeReach={(count) => t('longestTrain', { count })} />,
          ],
      )}
    </>
  );
}

export function HowToPlay(): VNode {
  const t = useHowToWords();
  return (
    <HowTo
      steps={[
        ['pacman/dot-icon pacman/dot-icon > pacman/bonus', t('trails')],
        ['pacman/extras/sleeper > pacman/extras/follower pacman/extras/follower', t('sleepers')],
        ['pacman/pill > pacman/extras/follower pacman/extras/follower', t('trains')],
        ['pacman/player ui/faster', t('chain')],
      ]}
      controls={[useSteering()]}
    />
  );
}
