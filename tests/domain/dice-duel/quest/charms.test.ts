import { describe, expect } from 'vitest';
import { CHARMS } from '../../../../src/domain/dice-duel/quest/content/charms';
import { canReroll, fumbleChance } from '../../../../src/domain/dice-duel/quest/dice';
import { gain } from '../../../../src/domain/dice-duel/quest/items';
import { advance } from '../../../../src/domain/dice-duel/quest/quest';
import { beginFight } from '../../../../src/domain/dice-duel/quest/turn';
import { change, loaded, rerollOf, STRIKE, struck, table, testEach, totalsOf } from './tables';

const heroWith = (charms, faces, fight = {}) => totalsOf(faces, '', { charms, ...fight }).hero;
const thirdCrack = (fields) =>
  advance(loaded(table('crack crack blank sword-3', 'sword-3', fields), 2, 'crack'), rerollOf(2));
const taking = (charm) => gain(table('blank blank blank blank blank'), { type: 'charm', charm }, { type: 'offer' }, []);
const POISONED = { poison: { hero: 0, foe: 2 } };

describe('a charm', () => {
  testEach(CHARMS, {
    feather() {
      const { state, events } = thirdCrack({ charms: 'feather' });
      expect(events.map(({ type }) => type)).toEqual(['rerolled', 'forgiven']);
      expect(canReroll(state, 3)).toEqual({ ok: false, reason: 'too-many-cracks' });
      expect(struck(state).fight).toMatchObject({ points: 27, forgiven: 1 });
      expect(thirdCrack({ charms: 'feather', forgiven: 1 }).state.fumbles).toBe(1);
    },
    bramble() {
      expect(change('shield-3', 'sword shield-3', { charms: 'bramble' }).foe).toBe(-2);
      expect(change('shield-3 shield-3', '', { charms: 'bramble' }).foe).toBe(-3);
    },
    ember() {
      expect(['crack', 'crack crack', 'crack crack bomb'].map((faces) => heroWith('ember', faces).swords)).toEqual([
        0, 2, 8,
      ]);
      expect(thirdCrack({ charms: 'ember' }).state.fight.points).toBe(30);
    },
    crown() {
      expect(heroWith('crown', 'sword-2 sword-2 sword-2 shield shield')).toMatchObject({ swords: 12, shields: 2 });
      expect(heroWith('crown', 'sword-2 sword-2 sword').swords).toBe(5);
      expect(heroWith('crown', 'poison poison mirror').poison).toBe(6);
    },
    cherries() {
      expect(heroWith('cherries', 'shield blank shield blank shield').swords).toBe(2);
      expect(heroWith('cherries', 'shield shield-2').swords).toBe(0);
    },
    rainbow() {
      expect(heroWith('rainbow', 'blank crack sword shield heart')).toMatchObject({ swords: 3, shields: 3 });
      expect(heroWith('rainbow', 'blank blank sword shield heart')).toMatchObject({ swords: 1, shields: 1 });
    },
    nettle() {
      const poisonAfter = (against) => struck(table('sword-3 sword-3', against, { charms: 'nettle' })).fight.poison.foe;
      expect([poisonAfter(''), poisonAfter('shield')]).toEqual([1, 0]);
    },
    cauldron() {
      expect(struck(table('blank', '', { charms: 'cauldron', ...POISONED })).fight.poison.foe).toBe(3);
      expect(struck(table('blank', '', { charms: 'cauldron' })).fight.poison.foe).toBe(0);
    },
    leech() {
      expect(change('blank', '', { charms: 'leech', ...POISONED })).toEqual({ hero: 1, foe: -2 });
      expect(change('sword', '', { charms: 'leech' }).hero).toBe(0);
    },
    shell() {
      const keptOf = (faces) => struck(table(faces, 'sword', { charms: 'shell' })).fight.kept.hero;
      expect([keptOf('shield-3'), keptOf('shield-3 shield-3')]).toEqual([2, 4]);
      expect(change('blank', 'sword-3', { kept: { hero: 2, foe: 0 } }).hero).toBe(-1);
    },
    helmet() {
      expect([heroWith('helmet', 'sword').shields, heroWith('helmet', 'shield').shields]).toEqual([2, 1]);
      expect(thirdCrack({ charms: 'helmet' }).state.hero.points).toBe(9);
    },
    whetstone: () => expect([1, 2].map((turn) => heroWith('whetstone', 'blank', { turn }).swords)).toEqual([4, 0]),
    drum: () =>
      expect([0, 1, 2, 9].map((rerolls) => heroWith('drum', 'blank', { rerolls }).swords)).toEqual([0, 1, 2, 2]),
    hourglass: () =>
      expect([0, 1].map((rerolls) => heroWith('hourglass', 'blank', { rerolls }).shields)).toEqual([2, 0]),
    clover() {
      expect(thirdCrack({ charms: 'clover' }).state.fumbles).toBe(0);
      expect(fumbleChance(table('crack crack crack sword', '', { charms: 'clover' }), [3])).toBe(1 / 6);
    },
    pebble: () =>
      expect(['crack', 'crack crack crack'].map((faces) => heroWith('pebble', faces).shields)).toEqual([0, 2]),
    firework() {
      expect(thirdCrack({ charms: 'firework' }).state.fight.points).toBe(18);
      expect(change('crack crack crack', '', { charms: 'firework' }).foe).toBe(0);
    },
    acorn: () => expect(heroWith('acorn', 'blank blank crack')).toMatchObject({ swords: 2, shields: 2 }),
    honey() {
      const pointsAfterWin = (charms) => struck(table('sword', '', { charms, points: 1 })).hero.points;
      expect(pointsAfterWin('honey') - pointsAfterWin('')).toBe(4);
    },
    apple: () => expect(taking('apple').hero).toMatchObject({ points: 14, maxPoints: 24 }),
    fang() {
      const healed = (against) => change('bomb bomb', against, { charms: 'fang' }).hero;
      expect([healed(''), healed('shield')]).toEqual([2, 0]);
    },
    phoenix() {
      const doomed = table('blank', 'sword-3', { charms: 'phoenix', heroPoints: 1 });
      const { state, events } = advance(doomed, STRIKE);
      expect(state.hero).toMatchObject({ points: 3, spent: ['phoenix'] });
      expect(events).toContainEqual(
        expect.objectContaining({ type: 'revived', cause: { type: 'charm', charm: 'phoenix' } }),
      );
      expect(struck({ ...doomed, hero: state.hero }).outcome).toBe('lost');
    },
    horn: () => expect([10, 11].map((heroPoints) => heroWith('horn', 'blank', { heroPoints }).swords)).toEqual([3, 0]),
    'spare-die': () =>
      expect(beginFight(taking('spare-die'), { foe: 'snail', rank: 'plain' }, []).fight.sides).toHaveLength(6),
  });
});
