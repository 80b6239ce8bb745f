import * as v from 'valibot';

const TABLE_LENGTH = 10;

export const HighScoreSchema = v.looseObject({
  /** Empty until the player gives one. */
  name: v.string(),
  score: v.number(),
  level: v.number(),
  /** How many equal scores there were before it, which stay ahead of it. */
  tie: v.number(),
});

export interface HighScore {
  readonly name: string;
  readonly score: number;
  readonly level: number;
  readonly tie: number;
}

export function isSameScore(one: HighScore, other: HighScore): boolean {
  return one.score === other.score && one.tie === other.tie && one.level === other.level && one.name === other.name;
}

/** The best ten of both, each once. */
export function mergeTables(one: readonly HighScore[], other: readonly HighScore[]): HighScore[] {
  return [...one, ...other.filter((entry) => !one.some((own) => isSameScore(own, entry)))]
    .sort((a, b) => b.score - a.score || a.tie - b.tie || b.level - a.level || (a.name < b.name ? -1 : 1))
    .slice(0, TABLE_LENGTH);
}
