import type { VNode } from 'preact';
import { highScores } from '../../../../app/pacman/high-scores';
import { RUSH_LEVELS, rushTable } from '../../../../app/pacman/rush/levels';
import { SPEEDS } from '../../../../app/settings/settings';
import { DIFFICULTIES } from '../../../../domain/core/difficulty';
import { useApp } from '../../../../ui/app-context';
import { useCommonWords } from '../../../../ui/words';
import { Rules } from '../../../common/how-to';
import { usePacmanMenuWords } from '../../menu/words';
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
  return (
    <>
      {tables.map(
        ({ title, scores }) =>
          scores.length > 0 && [
            <h3 key="title">{t('highScores', { course: title.filter(Boolean).join(' · ') })}</h3>,
            <ScoreTable key="table" scores={scores} describeReach={(count) => t('longestTrain', { count })} />,
          ],
      )}
    </>
  );
}

export function HowToPlay(): VNode {
  const t = useRushWords();
  return (
    <Rules
      title={usePacmanMenuWords()('rush')}
      rules={[
        ['pacman/bonus', t('ruleTrails')],
        ['pacman/extras/follower', t('ruleTrains')],
        ['ui/stopwatch', t('ruleChain')],
      ]}
    />
  );
}
