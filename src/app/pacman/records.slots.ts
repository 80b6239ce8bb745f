import * as v from 'valibot';
import type { Save } from '../saves/save-format';
import { keyOf, note, readSlot, record, type Slot } from '../saves/slot';
import { type HighScore, HighScoreSchema, mergeTables } from './score-table';

/** In milliseconds, by `bestTimeId`. */
export const BEST_TIMES = record('pacman/time-trial/*', Math.min);

/** The name last entered in a high-score table. */
export const PLAYER_NAME = note('pacman/name', v.string(), (own, other) => own || other);

/** By fingerprint: what Records calls a maze once the game no longer has it. `day` is the seed of a maze of the day. */
export const COURSES = note('pacman/courses/*', v.object({ name: v.string(), day: v.optional(v.number()) }));

/** The first release kept each score as a record of its own, with all else in its key. */
const SCORE_AS_RECORD = /^pacman\/arcade\/((?:[^/]+\/){3}\d+)\/(\d+)\/(\d+)\/(\d+)\/(.*)$/s;

function gatherScores(save: Save): Save {
  const [records, notes] = [{ ...save.records }, { ...save.notes }];
  for (const key of Object.keys(records)) {
    const [, table, score, tie, level, name = ''] = SCORE_AS_RECORD.exec(key) ?? [];
    if (table === undefined) continue;
    const entry = { name, score: Number(score), level: Number(level), tie: Number(tie) };
    const tableKey = keyOf(HIGH_SCORES, table);
    notes[tableKey] = mergeTables(readSlot(HIGH_SCORES, notes[tableKey]) ?? [], [entry]);
    delete records[key];
  }
  return { ...save, records, notes };
}

/** By `tableId`, the best first. */
export const HIGH_SCORES: Slot<HighScore[]> = {
  ...note<HighScore[]>('pacman/high-scores/*', v.array(HighScoreSchema), mergeTables),
  upgrade: gatherScores,
};
