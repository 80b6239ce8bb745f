// Every stored time and score, sorted into tables. It goes by what is stored, so no record can be left out.

import { DIFFICULTIES, type Difficulty } from '../../domain/core/difficulty';
import type { Saves } from '../saves/saves';
import { readBestTimeId, readTableId } from './record-ids';
import { BEST_TIMES, HIGH_SCORES } from './records.slots';
import type { HighScore } from './score-table';

/** `usual` holds the game's own mazes and today's, `other` the player's and their friends', and `past` earlier days'. */
const SHELVES = ['usual', 'other', 'past'] as const;

export interface Course {
  readonly name: string;
  readonly shelf: (typeof SHELVES)[number];
  /** Its place on its shelf. */
  readonly order: number;
}

/** Records are kept apart by these. */
export interface League {
  readonly speed: number;
  readonly isCoop: boolean;
}

interface Section extends League {
  readonly shelf: Course['shelf'];
}

export interface TimeRow {
  /** The maze's fingerprint. */
  readonly id: string;
  readonly course: Course;
  readonly times: Partial<Record<Difficulty, number>>;
}

export interface TimesSection extends Section {
  readonly rows: TimeRow[];
}

export interface ScoresSection extends Section {
  readonly course: Course;
  readonly difficulty: Difficulty;
  readonly scores: readonly HighScore[];
}

/** The mazes that have records, by fingerprint, or by `campaign` or `random`. */
export function coursesWithRecords(saves: Saves): Set<string> {
  const ids = [...saves.entries(BEST_TIMES), ...saves.entries(HIGH_SCORES)];
  return new Set(ids.flatMap(([id]) => (readBestTimeId(id) ?? readTableId(id))?.course ?? []));
}

/** It may put a maze off by giving nothing for it. */
type CourseOf = (id: string) => Course | undefined;

function inOrder<Kind extends Section>(sections: Kind[]): Kind[] {
  return sections.sort(
    (a, b) =>
      SHELVES.indexOf(a.shelf) - SHELVES.indexOf(b.shelf) || b.speed - a.speed || Number(a.isCoop) - Number(b.isCoop),
  );
}

/** The mazes in `always` have a row even without a time. */
export function timesBook(saves: Saves, courseOf: CourseOf, always: readonly string[]): TimesSection[] {
  const tables = new Map<string, Section & { readonly rows: Map<string, TimeRow> }>();
  const timesAt = (id: string, league: League): TimeRow['times'] => {
    const course = courseOf(id);
    if (!course) return {};
    const key = `${course.shelf} ${league.speed} ${league.isCoop}`;
    const table = tables.get(key) ?? { ...league, shelf: course.shelf, rows: new Map<string, TimeRow>() };
    const row = table.rows.get(id) ?? { id, course, times: {} };
    tables.set(key, table);
    table.rows.set(id, row);
    return row.times;
  };
  for (const id of always) timesAt(id, { speed: 100, isCoop: false });
  for (const [id, timeMs] of saves.entries(BEST_TIMES)) {
    const read = readBestTimeId(id);
    if (read) timesAt(read.course, read)[read.difficulty] = timeMs;
  }

  const times = [...tables.values()].map((table) => ({
    ...table,
    rows: [...table.rows.values()].sort((a, b) => a.course.order - b.course.order),
  }));
  return inOrder(times);
}

export function scoresBook(saves: Saves, courseOf: CourseOf): ScoresSection[] {
  const scores = saves
    .entries(HIGH_SCORES)
    .flatMap(([id, entries]) => {
      const read = readTableId(id);
      const course = read && courseOf(read.course);
      return course && entries.length > 0 ? { ...read, course, shelf: course.shelf, scores: entries } : [];
    })
    .sort(
      (a, b) =>
        a.course.order - b.course.order || DIFFICULTIES.indexOf(a.difficulty) - DIFFICULTIES.indexOf(b.difficulty),
    );
  return inOrder(scores);
}
