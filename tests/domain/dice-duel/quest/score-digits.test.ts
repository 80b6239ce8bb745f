import { expect, it } from 'vitest';
import { FIGHTS } from '../../../../src/domain/dice-duel/quest/content/acts';
import { HEROES } from '../../../../src/domain/dice-duel/quest/content/heroes';
import { scoreOf } from '../../../../src/domain/dice-duel/quest/results';
import { FIGHT_COUNT, fightsIn, HERO_COUNT } from '../../../../src/domain/dice-duel/quest/score-digits';

it("the menu's numbers are the content's", () => {
  expect([FIGHT_COUNT, HERO_COUNT]).toEqual([FIGHTS, Object.keys(HEROES).length]);
  expect(fightsIn(scoreOf({ fightsWon: 7, hero: { points: 500 }, turns: 0 }))).toBe(7);
});
