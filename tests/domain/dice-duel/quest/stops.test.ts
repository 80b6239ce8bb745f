import { describe, expect, it } from 'vitest';
import { EVENTS } from '../../../../src/domain/dice-duel/quest/content/events';
import { defaultCommand } from '../../../../src/domain/dice-duel/quest/hints';
import { placesCovered, suggestedPlace } from '../../../../src/domain/dice-duel/quest/placing';
import { advance, beginQuest, isLegal } from '../../../../src/domain/dice-duel/quest/quest';
import { takeRoad } from '../../../../src/domain/dice-duel/quest/roads';
import { setupWith, struck, table, testEach } from './tables';

/** The fox, with 5 of 10 points, at an event, or without one at a camp. */
function arrive(event, hero = {}, seed = 1) {
  const state = beginQuest(setupWith({ seed }));
  const road = { kind: event ? 'event' : 'camp', event, foe: 'wolf', rank: 'boss' };
  return takeRoad({ ...state, hero: { ...state.hero, points: 5, ...hero } }, road, []);
}

const PLAIN = new Set(['blank', 'shield', 'sword', 'shield-2', 'sword-2', 'crack']);

function choosing(state, option) {
  const { hero, fight } = advance(state, defaultCommand(state, option)).state;
  expect(fight).toMatchObject({ foe: 'wolf', turn: 1, dice: hero.dice });
  return { ...hero, charmCount: hero.charms.length, newFaces: hero.dice.flat().filter((face) => !PLAIN.has(face)) };
}

describe('an event', () => {
  testEach(EVENTS, {
    well() {
      expect(choosing(arrive('well'), 0)).toMatchObject({ points: 9, maxPoints: 10 });
      expect(choosing(arrive('well', { points: 10 }), 1)).toMatchObject({ points: 8, maxPoints: 8, charmCount: 2 });
    },
    smith() {
      expect(choosing(arrive('smith'), 0)).toMatchObject({ points: 5, newFaces: Array(2).fill('shield-3') });
      expect(choosing(arrive('smith'), 1)).toMatchObject({ points: 2, newFaces: Array(4).fill('sword-3') });
    },
    pedlar() {
      expect(choosing(arrive('pedlar'), 0).newFaces).toHaveLength(2);
      const { charms } = choosing(arrive('pedlar', { charms: ['feather', 'drum', 'phoenix'] }), 1);
      expect([charms.slice(0, 2), new Set(charms).size, charms.includes('drum')]).toEqual([
        ['feather', 'phoenix'],
        4,
        false,
      ]);
    },
    shrine() {
      expect(choosing(arrive('shrine'), 0)).toMatchObject({ points: 7, maxPoints: 12 });
      const { maxPoints, dice } = choosing(arrive('shrine'), 1);
      expect([maxPoints, dice[0]]).toEqual([15, ['crack', 'shield', 'sword', 'shield-2', 'sword-2', 'crack']]);
    },
    chest() {
      expect(choosing(arrive('chest'), 0).newFaces).toHaveLength(1);
      expect(choosing(arrive('chest'), 1)).toMatchObject({ points: 1, charmCount: 2 });
      expect(isLegal(arrive('chest', { points: 4 }), { type: 'choose', option: 1 })).toBe(false);
    },
    gambler() {
      expect(choosing(arrive('gambler'), 0).points).toBe(8);
      const wagers = Array.from({ length: 400 }, (_, seed) => choosing(arrive('gambler', {}, seed), 1));
      expect(new Set(wagers.map(({ points, newFaces }) => `${points} ${newFaces.length}`))).toEqual(
        new Set(['3 0', '3 5']),
      );
      expect(wagers.filter(({ newFaces }) => newFaces.length).length / 400).toBeCloseTo(0.5, 1);
    },
  });

  it('begins with a choice that is free', () => {
    for (const { offers } of Object.values(EVENTS)) expect(offers[0].cost).toBeUndefined();
  });
});

it('a camp heals, or gives a face', () => {
  expect(choosing(arrive(undefined, { points: 1 }), 0)).toMatchObject({ points: 9, newFaces: [] });
  expect(choosing(arrive(undefined), 0).points).toBe(10);
  expect(choosing(arrive(undefined), 1).newFaces).not.toEqual([]);
});

describe('a reward', () => {
  const after = (rank) => struck(table('sword blank blank blank blank', '', { points: 1, rank }));
  const kindsIn = ({ offers }) => offers.map(({ gains }) => gains[0].type);

  it('is one pick after a plain foe', () => {
    expect(kindsIn(after('plain'))).toEqual(['face', 'charm', 'face']);
    expect(advance(after('plain'), { type: 'choose', option: 1 }).state.phase).toBe('road');
  });

  it.each(['elite', 'boss'])('is a charm and then another pick after one of rank %s', (rank) => {
    expect(kindsIn(after(rank))).toEqual(['charm', 'charm', 'charm']);
    expect(kindsIn(advance(after(rank), { type: 'choose', option: 2 }).state)).toEqual(['face', 'charm', 'face']);
  });

  it('covers the chosen side on dice in a row, and is suggested for the weakest', () => {
    const item = { type: 'face', face: 'sword-3', copies: 3 };
    const state = table('blank sword-2 sword-2 blank blank');
    expect(suggestedPlace(state, item)).toEqual({ die: 3, side: 0 });
    expect(placesCovered(state, item, { die: 4, side: 2 })).toEqual([4, 0, 1].map((die) => ({ die, side: 2 })));
  });
});
