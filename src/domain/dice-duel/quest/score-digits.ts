// The menu reads scores with these, and loads none of Quest's content. A test compares them with it.

export const POINTS_A_FIGHT = 10_000;
export const FIGHT_COUNT = 9;
export const HERO_COUNT = 4;

export function fightsIn(score: number): number {
  return Math.floor(score / POINTS_A_FIGHT);
}
