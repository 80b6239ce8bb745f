import { describe, expect, it } from 'vitest';
import { HEROES } from '../../../../src/domain/dice-duel/quest/content/heroes';
import { beginQuest } from '../../../../src/domain/dice-duel/quest/quest';
import { heroesEarned } from '../../../../src/domain/dice-duel/quest/results';
import { setupWith, struck, table, testEach } from './tables';

const startOf = (hero) => beginQuest(setupWith({ hero })).hero;
const earned = (fightsWon, bestTurn = 0) => heroesEarned({ fightsWon, bestTurn });
const countOf = (hero, face) =>
  startOf(hero)
    .dice.flat()
    .filter((each) => each === face).length;

describe('a hero', () => {
  testEach(HEROES, {
    fox() {
      expect(startOf('fox')).toMatchObject({ points: 10, charms: ['feather'] });
      const plain = ['blank', 'crack', 'shield', 'shield-2', 'sword', 'sword-2'];
      expect(startOf('fox').dice.map((die) => die.toSorted())).toEqual(Array(5).fill(plain));
      expect(earned(9, 99)).not.toContain('fox');
    },
    boar() {
      expect([startOf('boar').charms, countOf('boar', 'crack'), countOf('boar', 'sword-3')]).toEqual([['ember'], 6, 1]);
      expect([earned(2), earned(3)]).toEqual([[], ['boar']]);
    },
    bear() {
      expect([startOf('bear').charms, countOf('bear', 'spikes')]).toEqual([['bramble'], 1]);
      expect([earned(5), earned(6)]).toEqual([['boar'], ['boar', 'bear']]);
    },
    owl() {
      expect([startOf('owl').charms, countOf('owl', 'star'), countOf('owl', 'poison')]).toEqual([['cherries'], 1, 1]);
      expect([earned(8, 19), earned(9), earned(0, 20)].map((heroes) => heroes.includes('owl'))).toEqual([
        false,
        true,
        true,
      ]);
    },
  });

  it('has five dice of six sides, the last of them a crack', () => {
    for (const { dice } of Object.values(HEROES))
      expect(dice.map((die) => die.slice(5))).toEqual(Array(5).fill(['crack']));
  });

  it('is credited with all the damage of a turn', () => {
    expect(struck(table('sword-3 venom spikes', 'shield')).bestTurn).toBe(2 + 3 + 1);
  });
});
