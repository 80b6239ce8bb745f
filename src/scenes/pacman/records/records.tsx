import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { today } from '../../../app/daily/today';
import { ARCADE_LEVELS, FILES } from '../../../app/pacman/catalogue';
import { myMazes } from '../../../app/pacman/library';
import { medalStanding } from '../../../app/pacman/medals';
import {
  type Course,
  coursesWithRecords,
  type League,
  type ScoresSection,
  scoresBook,
  type TimesSection,
  timesBook,
} from '../../../app/pacman/record-book';
import { readTableId } from '../../../app/pacman/record-ids';
import { COURSES, HIGH_SCORES } from '../../../app/pacman/records.slots';
import { language } from '../../../app/words/translations';
import { DIFFICULTIES } from '../../../domain/core/difficulty';
import { fingerprint, type Maze } from '../../../domain/pacman/level/maze';
import { dayOfSeed } from '../../../domain/pacman/level/maze-seeds';
import { useApp } from '../../../ui/app-context';
import { formatTime } from '../../../ui/format';
import { useGrowingCount } from '../../../ui/use-growing-count';
import { useCommonWords } from '../../../ui/words';
import { NoRecords } from '../../common/no-records';
import { MedalLine } from '../medals';
import { ScoreTable } from '../score-table';
import { usePacmanWords } from '../words';
import { usePastDays } from './use-past-days';

/** Rows of tables. */
const LINES_AT_ONCE = 40;

/** Names each maze that has a record. */
function useCourses(): (id: string) => Course | undefined {
  const { saves } = useApp();
  const t = usePacmanWords();
  const mazeOfDay = (seed: number): Course =>
    dayOfSeed(seed) === today()
      ? { name: t.plain('daily'), shelf: 'usual', order: FILES.length + 0.5 }
      : { name: dayOfSeed(seed) ?? '', shelf: 'past', order: -seed };
  const { known, unknown } = useMemo(() => {
    const courses = new Map<string, Course>();
    const add = (id: string | Maze | undefined, name: string, shelf: Course['shelf']): void => {
      const key = typeof id === 'object' ? fingerprint(id) : id;
      if (key && !courses.has(key)) courses.set(key, { name, shelf, order: courses.size });
    };
    add('campaign', t.plain('campaign'), 'usual');
    for (const { maze, name } of FILES) add(maze, name, 'usual');

    add('random', t.plain('random'), 'usual');
    for (const { maze, name } of ARCADE_LEVELS) add(maze, name, 'other');
    for (const { draft, name } of myMazes(saves)) add(draft, name, 'other');
    for (const [print, { name, day }] of saves.entries(COURSES)) {
      if (!day) add(print, t.plain('goneMaze', { name }), 'other');
      else if (!courses.has(print)) courses.set(print, mazeOfDay(day));
    }
    return { known: courses, unknown: [...coursesWithRecords(saves)].filter((id) => !courses.has(id)) };
  }, [saves.all, language.value]);
  const { seeds, isDone } = usePastDays(unknown);
  const nameless: Course = { name: t.plain('unknownMaze'), shelf: 'other', order: known.size };
  return (id) => {
    const seed = seeds.get(id);
    return known.get(id) ?? (seed ? mazeOfDay(seed) : isDone ? nameless : undefined);
  };
}

function useLeagueName({ speed, isCoop }: League): string {
  const t = usePacmanWords();
  return [isCoop && t.plain('coop'), speed < 100 && t.plain('atSpeed', { speed })]
    .map((part) => (part ? ` · ${part}` : ''))
    .join('');
}

function BestTimes({ section, lines }: { readonly section: TimesSection; readonly lines: number }): VNode {
  const [t, common] = [usePacmanWords(), useCommonWords()];
  return (
    <>
      <h3>
        {t(section.shelf === 'usual' ? 'bestTimes' : `shelf ${section.shelf}`)}
        {useLeagueName(section)}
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
          {section.rows.slice(0, lines).map(({ id, course, times }, row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{course.name}</bdi>
              </th>
              {DIFFICULTIES.map((difficulty) => {
                const time = times[difficulty];
                if (time === undefined) return <td key={difficulty}>–</td>;
                return (
                  <td key={difficulty}>
                    <b>{formatTime(time, language.value)}</b>
                    <MedalLine standing={medalStanding(id, { ...section, difficulty }, time)} />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function HighScores({ section }: { readonly section: ScoresSection }): VNode {
  const common = useCommonWords();
  const { course, difficulty, scores } = section;
  const title = `${course.name} · ${common.plain(difficulty)}${useLeagueName(section)}`;
  return (
    <>
      <h3>
        <bdi>{title}</bdi>
      </h3>
      <ScoreTable scores={scores} />
    </>
  );
}

export function BestTimesBook(): VNode {
  const files = FILES.flatMap(({ maze }) => (maze ? fingerprint(maze) : []));
  return <Sections sections={timesBook(useApp().saves, useCourses(), files)} />;
}

export function HighScoresBook(): VNode {
  const { saves } = useApp();
  const sections = scoresBook(saves, useCourses());
  const hasNone = sections.length === 0 && !saves.entries(HIGH_SCORES).some(([id]) => readTableId(id));
  return hasNone ? <NoRecords picture="pacman/smart-ghost" /> : <Sections sections={sections} />;
}

function Sections({ sections }: { readonly sections: readonly (TimesSection | ScoresSection)[] }): VNode {
  const lengths = sections.map((section) => ('rows' in section ? section.rows : section.scores).length);
  const [lines, more] = useGrowingCount(
    lengths.reduce((sum, length) => sum + length, 0),
    LINES_AT_ONCE,
  );
  let left = lines;
  const shown = sections.flatMap((section, index) => {
    const room = left;
    left -= lengths[index] ?? 0;
    if (room <= 0) return [];
    return 'rows' in section ? (
      <BestTimes key={index} section={section} lines={room} />
    ) : (
      <HighScores key={index} section={section} />
    );
  });
  return (
    <>
      {shown}
      {more && <div ref={more} />}
    </>
  );
}
