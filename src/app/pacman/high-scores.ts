import type { Saves } from '../saves';

export const TABLE_LENGTH = 10;

export interface HighScore {
  /** Empty until the player gives one. */
  readonly name: string;
  readonly score: number;
  readonly level: number;
}

/** Each entry is a record of its own, so that two tabs or two saves can be merged without losing one. */
function keyOf(table: string, { name, score, level }: HighScore): string {
  return `${table}/${score}/${level}/${name}`;
}

/** The best first. */
export function highScores(saves: Saves, table: string): HighScore[] {
  return saves
    .recordsUnder(`${table}/`)
    .map(([key, score]) => ({ score, level: Number(key.split('/')[1]), name: key.split('/').slice(2).join('/') }))
    .sort((a, b) => b.score - a.score);
}

/** Returns its place from 1, or 0 where it is not good enough. */
export function enterScore(saves: Saves, table: string, entry: HighScore, replacing?: HighScore): number {
  if (replacing) saves.forgetRecord(keyOf(table, replacing));
  if (entry.score > 0) saves.updateRecord(keyOf(table, entry), () => entry.score);
  const scores = highScores(saves, table);
  for (const beaten of scores.splice(TABLE_LENGTH)) saves.forgetRecord(keyOf(table, beaten));
  return scores.findIndex((other) => keyOf(table, other) === keyOf(table, entry)) + 1;
}
