import type { Saves } from '../saves/saves';
import { HIGH_SCORES } from './records.slots';
import { type HighScore, isSameScore, mergeTables } from './score-table';

/** The best first. */
export function highScores(saves: Saves, table: string): HighScore[] {
  return saves.entry(HIGH_SCORES, table).get() ?? [];
}

export interface Ranking {
  readonly table: string;
  readonly entry: HighScore;
  /** From 1, or 0 for a score that did not make the table. */
  readonly place: number;
}

export function enterScore(saves: Saves, table: string, result: Omit<HighScore, 'tie'>): Ranking {
  saves.refresh();
  const equal = highScores(saves, table).filter(({ score }) => score === result.score);
  const entry = { ...result, tie: (equal.at(-1)?.tie ?? -1) + 1 };
  if (entry.score > 0) saves.entry(HIGH_SCORES, table).update((scores = []) => mergeTables(scores, [entry]));
  return { table, entry, place: highScores(saves, table).findIndex((other) => isSameScore(other, entry)) + 1 };
}

export function renameScore(saves: Saves, ranking: Ranking, name: string): Ranking {
  const entry = { ...ranking.entry, name };
  saves
    .entry(HIGH_SCORES, ranking.table)
    .update((scores = []) => scores.map((other) => (isSameScore(other, ranking.entry) ? entry : other)));
  return { ...ranking, entry };
}
