import type { Saves } from '../saves';

const TABLE_LENGTH = 10;

export interface HighScore {
  /** Empty until the player gives one. */
  readonly name: string;
  readonly score: number;
  readonly level: number;
  /** How many equal scores there were before it, which stay ahead of it. */
  readonly tie: number;
}

/** Each entry is a record of its own, so that two tabs or two saves can be merged without losing one. */
function keyOf(table: string, { name, score, level, tie }: HighScore): string {
  return `${table}/${score}/${tie}/${level}/${name}`;
}

/** The best first. */
export function highScores(saves: Saves, table: string): HighScore[] {
  return saves
    .recordsUnder(`${table}/`)
    .map(([key, score]) => {
      const [, tie, level, ...name] = key.split('/');
      return { score, tie: Number(tie), level: Number(level), name: name.join('/') };
    })
    .sort((a, b) => b.score - a.score || a.tie - b.tie);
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
  if (entry.score > 0) saves.updateRecord(keyOf(table, entry), () => entry.score);
  const scores = highScores(saves, table);
  for (const beaten of scores.splice(TABLE_LENGTH)) saves.forgetRecord(keyOf(table, beaten));
  return { table, entry, place: scores.findIndex((other) => keyOf(table, other) === keyOf(table, entry)) + 1 };
}

export function renameScore(saves: Saves, ranking: Ranking, name: string): Ranking {
  const entry = { ...ranking.entry, name };
  saves.forgetRecord(keyOf(ranking.table, ranking.entry));
  saves.updateRecord(keyOf(ranking.table, entry), () => entry.score);
  return { ...ranking, entry };
}
