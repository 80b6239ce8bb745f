import { describe, expect } from 'vitest';
import { FOES } from '../../../../src/domain/dice-duel/quest/content/foes';
import { canReroll, crackCount, fumbleChance } from '../../../../src/domain/dice-duel/quest/dice';
import { foeStatus } from '../../../../src/domain/dice-duel/quest/foe-status';
import { advance } from '../../../../src/domain/dice-duel/quest/quest';
import { change, fightWith, hardy, STRIKE, struck, table, testEach, totalsOf } from './tables';

const byTurn = (foe, turns, read) => turns.map((turn) => read(totalsOf('blank', 'sword-2 shield', { foe, turn }).foe));

describe('a foe', () => {
  testEach(FOES, {
    snail() {
      expect(fightWith('snail').fight.foeFaces).toHaveLength(2);
      expect(totalsOf('sword', 'sword shield', { foe: 'snail' }).foe).toMatchObject({ swords: 1, shields: 1 });
    },
    frog() {
      expect(byTurn('frog', [1, 2, 3, 4, 5], ({ swords }) => swords)).toEqual([0, 4, 0, 6, 0]);
      expect(foeStatus(fightWith('frog'))).toMatchObject({
        intent: 'winding-up',
        next: { intent: 'leaping', inTurns: 1 },
      });
    },
    raccoon() {
      const state = fightWith('raccoon');
      expect(state.fight.stolen).toHaveLength(1);
      expect(canReroll(state, state.fight.stolen[0])).toEqual({ ok: false, reason: 'stolen' });
      expect(change('sword-3 sword', '', { stolen: [0] }).foe).toBe(-1);
      expect(crackCount(table('crack crack', '', { stolen: [0] }))).toBe(1);
    },
    hedgehog() {
      expect(change('sword-2', 'shield', { foe: 'hedgehog' })).toEqual({ hero: -2, foe: -1 });
      expect(change('sword', 'shield', { foe: 'hedgehog' })).toEqual({ hero: 0, foe: 0 });
    },
    toadstool: () =>
      expect(['blank', 'sword'].map((faces) => change(faces, '', { foe: 'toadstool' }).foe)).toEqual([2, -1]),
    wasp: () =>
      expect(['sword-2', 'blank'].map((its) => change('shield-3', its, { foe: 'wasp' }).hero)).toEqual([-1, 0]),
    wolf() {
      const after = (faces) => advance(table(faces, 'blank blank blank', { foe: 'wolf', points: 35 }), STRIKE);
      expect([after('sword'), after('sword-2')].map(({ state }) => state.fight.foeFaces.length)).toEqual([3, 4]);
      expect(after('sword-2').events).toContainEqual(expect.objectContaining({ type: 'dice-gained', amount: 1 }));
    },
    bat: () => expect(change('shield', 'sword-3', { foe: 'bat' })).toEqual({ hero: -2, foe: 2 }),
    mole: () => expect(byTurn('mole', [1, 2, 3], ({ shields }) => shields)).toEqual([1, 5, 1]),
    spider() {
      expect(fightWith('spider').fight.webbed).toHaveLength(2);
      expect(canReroll(table('sword', '', { webbed: [0] }), 0)).toEqual({ ok: false, reason: 'web' });
      expect(change('sword', '', { webbed: [0] }).foe).toBe(-1);
    },
    crab() {
      const keptOf = (against) => struck(table('sword', against, { foe: 'crab' })).fight.kept.foe;
      expect([keptOf('shield-3'), keptOf('shield-3 shield-3')]).toEqual([2, 4]);
      expect(change('sword-3', '', { foe: 'crab', kept: { hero: 0, foe: 2 } }).foe).toBe(-1);
    },
    slime: () =>
      expect([0, 1].map((rerolls) => canReroll(table('blank', '', { foe: 'slime', rerolls }), 0))).toEqual([
        { ok: true },
        { ok: false, reason: 'stuck' },
      ]),
    golem() {
      const first = hardy(fightWith('golem'));
      const second = struck(first);
      const cracks = (dice) => dice.flat().filter((face) => face === 'crack').length;
      expect([first.fight.dice, second.fight.dice, second.hero.dice].map(cracks)).toEqual([6, 7, 5]);
    },
    raven: () => expect([0, 3].map((rerolls) => change('blank', '', { foe: 'raven', rerolls }).hero)).toEqual([0, -3]),
    knight() {
      const dealt = (faces) => change(faces, 'shield', { foe: 'knight' }).foe;
      expect(['sword-3 sword-3', 'sword-3 bomb', 'sword-3 arrow'].map(dealt)).toEqual([0, -6, -3]);
    },
    jester() {
      expect(struck(table('sword-3 sword-3', 'shield', { foe: 'jester' })).fight.lastStrike).toBe(5);
      expect(change('blank', '', { foe: 'jester', lastStrike: 5 }).hero).toBe(-2);
    },
    cobra() {
      expect(struck(table('blank', 'sword', { foe: 'cobra' }))).toMatchObject({
        hero: { points: 9 },
        fight: { poison: { hero: 1 } },
      });
      const blocked = struck(table('shield-3', 'sword', { foe: 'cobra', poison: { hero: 2, foe: 0 } }));
      expect(blocked).toMatchObject({ hero: { points: 8 }, fight: { poison: { hero: 2 } } });
    },
    wisp() {
      const state = table('blank crack sword', '', { foe: 'wisp' });
      expect(canReroll(state, 0)).toEqual({ ok: false, reason: 'crack' });
      expect(crackCount(state)).toBe(2);
      expect(fumbleChance(fightWith('wisp'), [0, 1, 2, 3, 4])).toBe(51 / 243);
    },
    dragon() {
      expect(byTurn('dragon', [1, 2, 3], ({ swords }) => swords)).toEqual([2, 2, 9]);
      expect(foeStatus(fightWith('dragon')).next).toEqual({ intent: 'breathing', inTurns: 2 });
    },
  });
});
