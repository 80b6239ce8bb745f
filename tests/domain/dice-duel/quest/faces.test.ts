import { describe, expect } from 'vitest';
import { FACES } from '../../../../src/domain/dice-duel/quest/content/faces';
import { canReroll, crackCount, fumbleChance } from '../../../../src/domain/dice-duel/quest/dice';
import { canPlace } from '../../../../src/domain/dice-duel/quest/placing';
import { previewStrike } from '../../../../src/domain/dice-duel/quest/preview';
import { change, struck, table, testEach, totalsOf } from './tables';

const FOUR_SWORDS = 'sword-2 sword-2';

describe('a face', () => {
  testEach(FACES, {
    sword() {
      expect(change('sword')).toEqual({ hero: 0, foe: -1 });
      expect(change('sword', 'shield-2')).toEqual({ hero: 0, foe: 0 });
    },
    'sword-2': () => expect(change('sword-2', 'shield').foe).toBe(-1),
    shield: () => expect(change('shield', FOUR_SWORDS).hero).toBe(-3),
    'shield-2': () => expect(change('shield-2', FOUR_SWORDS).hero).toBe(-2),
    blank() {
      expect(change('blank', 'sword')).toEqual({ hero: -1, foe: 0 });
      expect(canReroll(table('blank'), 0)).toEqual({ ok: true });
    },
    crack() {
      expect(canReroll(table('crack sword'), 0)).toEqual({ ok: false, reason: 'crack' });
      expect(fumbleChance(table('crack crack sword'), [2])).toBe(1 / 6);
    },
    'sword-3': () => expect(change('sword-3').foe).toBe(-3),
    'shield-3': () => expect(change('shield-3', FOUR_SWORDS).hero).toBe(-1),
    'sword-shield': () => expect(change('sword-shield', FOUR_SWORDS)).toEqual({ hero: -3, foe: -2 }),
    heart() {
      expect(change('heart').hero).toBe(2);
      expect(change('heart', '', { heroPoints: 19 }).hero).toBe(1);
      expect(struck(table('heart', 'sword-2', { heroPoints: 1 })).hero.points).toBe(1);
    },
    poison() {
      expect(struck(table('poison', 'shield-3')).fight).toMatchObject({ points: 29, poison: { foe: 1 } });
      expect(change('blank', 'shield-3', { poison: { hero: 0, foe: 1 } }).foe).toBe(-1);
    },
    venom: () =>
      expect(struck(table('venom', '', { poison: { hero: 0, foe: 1 } })).fight).toMatchObject({
        points: 26,
        poison: { foe: 4 },
      }),
    arrow: () => expect(change('arrow sword', 'shield-3').foe).toBe(-3),
    mirror() {
      expect(totalsOf('shield sword-3 mirror mirror').hero).toMatchObject({ swords: 9, shields: 1 });
      expect(totalsOf('mirror shield sword-2').hero.swords).toBe(4);
      expect(totalsOf('sword sword-3 mirror', '', { stolen: [1] }).hero.swords).toBe(2);
      expect(change('mirror mirror')).toEqual({ hero: 0, foe: 0 });
      expect(crackCount(table('bomb mirror'))).toBe(1);
      expect(previewStrike(table('bomb mirror')).effects[0]).toMatchObject({ type: 'copied', from: 0, face: 'bomb' });
    },
    spikes: () => expect(change('spikes', 'sword-3 shield-3')).toEqual({ hero: -1, foe: -1 }),
    bomb() {
      expect(change('bomb').foe).toBe(-4);
      expect(canReroll(table('bomb'), 0)).toEqual({ ok: false, reason: 'crack' });
      const onCrack = (face) => canPlace(table('blank'), { type: 'face', face, copies: 1 }, { die: 0, side: 5 });
      expect([onCrack('bomb'), onCrack('sword-3')]).toEqual([true, false]);
    },
    star() {
      expect(change('star').foe).toBe(-2);
      expect(totalsOf('shield shield star', '', { charms: 'crown' }).hero).toMatchObject({ swords: 4, shields: 4 });
      expect(totalsOf('blank shield star star', '', { charms: 'cherries' }).hero.swords).toBe(4 + 2);
      expect(totalsOf('blank crack shield star star', '', { charms: 'rainbow' }).hero.shields).toBe(1 + 2);
    },
    banner() {
      const { totals, effects } = previewStrike(table('sword banner shield sword-2'));
      const bonuses = effects.filter(({ type, target }) => type === 'tallied' && target !== undefined);
      expect(totals.hero.swords).toBe(4 + 2);
      expect(bonuses).toMatchObject([0, 3].map((target) => ({ target, amount: 1, cause: { type: 'die', die: 1 } })));
    },
    frost() {
      expect(totalsOf('frost', 'sword shield-2 sword-2').foe).toMatchObject({ swords: 1, shields: 2 });
      expect(totalsOf('frost frost frost', 'shield-2 sword').foe).toMatchObject({ swords: 0, shields: 0 });
    },
    bandage() {
      expect(change('bandage', FOUR_SWORDS).hero).toBe(-2);
      expect(fumbleChance(table('crack crack bandage sword'), [3])).toBe(0);
      expect(fumbleChance(table('crack crack crack bandage'), [3])).toBe(5 / 6);
    },
  });
});
