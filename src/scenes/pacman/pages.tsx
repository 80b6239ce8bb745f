import type { VNode } from 'preact';
import { highScores } from '../../app/pacman/high-scores';
import { myMazes } from '../../app/pacman/library';
import { SPEEDS } from '../../app/save-format';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { useApp } from '../../ui/app-context';
import { formatTime } from '../../ui/format';
import { useCommonWords } from '../../ui/words';
import { HowTo } from '../common/how-to';
import { LEVELS, type Level, mazeOfTheDay, recordKey, tableKey } from './mazes';
import { ScoreTable } from './modes/arcade-result';
import { usePacmanWords } from './words';

type Course = Pick<Level, 'source' | 'maze' | 'name'>;

/** Records are kept apart by these. */
interface League {
  readonly courses: readonly Course[];
  readonly speed: number;
  readonly isCoop: boolean;
}

function useLeagueName({ speed, isCoop }: League): string {
  const t = usePacmanWords();
  return [isCoop && t.plain('coop'), speed < 100 && t.plain('atSpeed', { speed })]
    .map((part) => (part ? ` · ${part}` : ''))
    .join('');
}

function BestTimes(league: League): VNode | null {
  const app = useApp();
  const [t, common, leagueName] = [usePacmanWords(), useCommonWords(), useLeagueName(league)];
  const { courses, speed, isCoop } = league;
  const rows = courses.flatMap(({ maze, name, source }) => {
    const times = maze
      ? DIFFICULTIES.map((difficulty) => app.saves.record(recordKey(maze, { difficulty, isCoop }, speed)))
      : [];
    return times.some(Boolean) || (maze && source === 'file' && !leagueName) ? { name, times } : [];
  });
  if (rows.length === 0) return null;
  return (
    <>
      <h3>
        {t('bestTimes')}
        {leagueName}
      </h3>
      <table>
        <thead>
          <tr>
            <th>{t('maze')}</th>
            {DIFFICULTIES.map((difficulty) => (
              <th key={difficulty}>{common(difficulty)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, times }, row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {times.map((time, column) => (
                <td key={column}>{time === undefined ? '–' : <b>{formatTime(time, app.language.value)}</b>}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function HighScores(league: League): VNode {
  const { saves } = useApp();
  const [t, common, leagueName] = [usePacmanWords(), useCommonWords(), useLeagueName(league)];
  const tables = league.courses.flatMap((course) =>
    DIFFICULTIES.map((difficulty) => ({
      title: `${course.name} · ${common.plain(difficulty)}${leagueName}`,
      scores: highScores(saves, tableKey(course, { difficulty, isCoop: league.isCoop }, league.speed)),
    })),
  );
  return (
    <>
      {tables.map(
        ({ title, scores }) =>
          scores.length > 0 && [
            <h3 key="title">{t('highScores', { course: title })}</h3>,
            <ScoreTable key="table" scores={scores} />,
          ],
      )}
    </>
  );
}

export function PacmanRecords(): VNode {
  const { saves } = useApp();
  const t = usePacmanWords();
  const courses: Course[] = [
    { source: 'campaign', name: t.plain('campaign') },
    ...LEVELS,
    { ...mazeOfTheDay(), name: t.plain('daily') },
    { source: 'random', name: t.plain('random') },
    ...myMazes(saves).map((own) => ({ ...own, name: own.draft.name })),
  ];
  const leagues = SPEEDS.toReversed().flatMap((speed) => [false, true].map((isCoop) => ({ courses, speed, isCoop })));
  return (
    <>
      {leagues.map((league, index) => [
        <BestTimes key={`times ${index}`} {...league} />,
        <HighScores key={`scores ${index}`} {...league} />,
      ])}
      {saves.recordsUnder('pacman/arcade/').length === 0 && [
        <h3 key="title">{t('highScores', { course: t('campaign') })}</h3>,
        <p key="none" class="note">
          {t('noScores')}
        </p>,
      ]}
    </>
  );
}

export function PacmanHowTo(): VNode {
  const t = usePacmanWords();
  const inPractice = (aid: 'rewind' | 'slow' | 'targets'): string => `${t.plain('practice')}: ${t.plain(aid)}`;
  return (
    <HowTo
      rules={[
        ['pacman/player', t('ruleGoal')],
        ['pacman/smart-ghost', t('ruleGhosts')],
        ['pacman/green-pill', t('ruleGreenPill')],
        ['pacman/pill', t('rulePower')],
        ['pacman/ambusher', t('ruleArcade')],
        ['pacman/bonus', t('ruleBonus')],
        ['ui/target', t('rulePractice')],
        ['pacman/player-2', t('ruleCoop')],
      ]}
      controls={[
        ['move', useCommonWords()('move'), 'swipe'],
        ['step-back', inPractice('rewind'), 'button'],
        ['step', inPractice('slow'), 'button'],
        ['run', inPractice('targets'), 'button'],
      ]}
    />
  );
}
