import type { VNode } from 'preact';
import { FILES } from '../../app/pacman/catalogue';
import { playableLevel } from '../../app/pacman/courses';
import { highScores } from '../../app/pacman/high-scores';
import type { Level } from '../../app/pacman/level';
import { mazeOfTheDay } from '../../app/pacman/level';
import { myMazes } from '../../app/pacman/library';
import { bestTimeId, tableId } from '../../app/pacman/record-ids';
import { BEST_TIMES, HIGH_SCORES } from '../../app/pacman/records.slots';
import { SPEEDS } from '../../app/settings/settings';
import { language } from '../../app/words/translations';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { useApp } from '../../ui/app-context';
import { formatTime } from '../../ui/format';
import { useCommonWords } from '../../ui/words';
import { HowTo } from '../common/how-to';
import { ScoreTable } from './score-table';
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
      ? DIFFICULTIES.map((difficulty) =>
          app.saves.entry(BEST_TIMES, bestTimeId(maze, { difficulty, isCoop, speed })).get(),
        )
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
                <td key={column}>{time === undefined ? '–' : <b>{formatTime(time, language.value)}</b>}</td>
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
      scores: highScores(saves, tableId(course, { ...league, difficulty })),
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

export function Records(): VNode {
  const { saves } = useApp();
  const t = usePacmanWords();
  const courses: Course[] = [
    { source: 'campaign', name: t.plain('campaign') },
    ...FILES,
    { source: 'daily', maze: playableLevel(mazeOfTheDay())?.maze, name: t.plain('daily') },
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
      {saves.entries(HIGH_SCORES).length === 0 && [
        <h3 key="title">{t('highScores', { course: t('campaign') })}</h3>,
        <p key="none" class="note">
          {t('noScores')}
        </p>,
      ]}
    </>
  );
}

export function HowToPlay(): VNode {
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
