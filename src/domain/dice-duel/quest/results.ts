// What a run is worth, whether it is over or not.
import { idsOf } from './content/entry';
import { HEROES, type HeroId } from './content/heroes';
import { POINTS_A_FIGHT } from './score-digits';
import type { Progress } from './state';

/** Fights won, then points left, then fewer turns, each in digits of its own: 90,758 is 9 fights, 7 points and 41 turns. */
export function scoreOf({ fightsWon, hero, turns }: Progress): number {
  return POINTS_A_FIGHT * fightsWon + 100 * Math.min(99, hero.points) + Math.max(0, 99 - turns);
}

/** The heroes that this run has earned so far. Those who need no earning are not listed. */
export function heroesEarned({ fightsWon, bestTurn }: Pick<Progress, 'fightsWon' | 'bestTurn'>): HeroId[] {
  return idsOf(HEROES).filter((hero) => {
    const { earnedBy } = HEROES[hero];
    return earnedBy && (fightsWon >= earnedBy.fightsWon || bestTurn >= (earnedBy.bestTurn ?? Infinity));
  });
}
