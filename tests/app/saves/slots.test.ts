import { describe, expect, it } from 'vitest';
import { highScores } from '../../../src/app/pacman/high-scores';
import { BEST_TIMES } from '../../../src/app/pacman/records.slots';
import { PROGRAM, STARS } from '../../../src/app/robot-lab/puzzle.slots';
import { ALL_SLOTS } from '../../../src/app/saves/all-slots';
import { importSave } from '../../../src/app/saves/import-save';
import { idOf, keyOf } from '../../../src/app/saves/slot';
import { memoryStore, testApp } from '../../support/apps';

const textOf = (save) => JSON.stringify({ version: 1, ...save });

function opened(save = undefined) {
  const store = memoryStore(save && { 'trio-arcade': textOf(save) });
  const { saves, notices } = testApp(store).app;
  return {
    saves,
    store,
    bringIn: (other) => importSave(saves, new TextEncoder().encode(textOf(other))),
    stored: () => JSON.parse(store.items['trio-arcade']),
    told: () => notices.showing.value,
  };
}

it("no slot's key is also another's", () => {
  for (const slot of ALL_SLOTS) {
    const key = keyOf(slot, 'some-id');
    const owners = ALL_SLOTS.filter((other) => other.section === slot.section && idOf(other, key) !== undefined);
    expect(owners, key).toEqual([slot]);
  }
  expect(ALL_SLOTS).toContain(STARS);
});

it("an import merges each entry by its slot's rule", () => {
  const saveWith = (time, stars, card) => ({
    records: { 'pacman/time-trial/a/easy': time, 'robot-lab/a/stars': stars },
    notes: { 'robot-lab/a/program': [card] },
  });
  const [better, worse] = [saveWith(10, 2, 'flip'), saveWith(20, 1, 'drop')];
  for (const [own, other, card] of [
    [better, worse, 'flip'],
    [worse, better, 'drop'],
  ]) {
    const { saves, bringIn } = opened(own);
    bringIn(other);
    const entries = [saves.entry(BEST_TIMES, 'a/easy'), saves.entry(STARS, 'a'), saves.entry(PROGRAM, 'a')];
    expect(entries.map((entry) => entry.get())).toEqual([10, 2, [card]]);
  }
});

describe('what a later version has saved', () => {
  const LATER = {
    settings: { language: 'tlh', subtitles: true },
    records: { 'chess/rating': 1500 },
    notes: { 'chess/opening': { moves: ['e4'] }, 'robot-lab/a/program': { cards: [] } },
    badges: { first: ['pacman'] },
  };

  it('is no damage, has no effect, and survives a write', () => {
    const { saves, store, stored, told } = opened(LATER);
    expect([saves.settings, saves.entry(PROGRAM, 'a').get()]).toEqual([{}, undefined]);
    saves.set({ muted: true });
    saves.entry(STARS, 'a').set(2);
    expect(stored()).toEqual({
      ...LATER,
      version: 1,
      settings: { ...LATER.settings, muted: true },
      records: { ...LATER.records, 'robot-lab/a/stars': 2 },
    });
    expect([told(), Object.keys(store.items)]).toEqual([[], ['trio-arcade']]);
  });

  it('survives inside an entry that wins a merge, on either side', () => {
    const saveWith = (row, more) => ({
      notes: { 'robot-lab/draft': { title: '', belts: [], row, spares: [], ...more } },
    });
    const [later, blank] = [saveWith(['flip'], { lamps: 2 }), saveWith([])];
    for (const [own, other] of [
      [later, blank],
      [blank, later],
    ]) {
      const { bringIn, stored } = opened(own);
      bringIn(other);
      expect(stored().notes).toEqual(later.notes);
    }
  });

  it('comes in with an import, and goes out with an export', () => {
    const { saves, bringIn } = opened();
    expect(bringIn(LATER)).toBe('whole');
    expect(JSON.parse(saves.export())).toEqual({ ...LATER, version: 1 });
  });

  it('survives an import, also of other values for its unknown entries', () => {
    const { bringIn, stored } = opened(LATER);
    bringIn({ settings: { muted: true }, records: { 'chess/rating': 9 }, notes: { 'chess/opening': 1 }, badges: {} });
    expect(stored()).toMatchObject({ ...LATER, settings: { ...LATER.settings, muted: true } });
  });
});

describe('high scores that the first release kept as records', () => {
  const TABLE = 'campaign/easy/1/100';
  /** The end of a key is the score, its place among equal ones, the level and the name. */
  const RELEASED = {
    records: {
      [`pacman/arcade/${TABLE}/500/1/2/Bo/b`]: 1,
      [`pacman/arcade/${TABLE}/900/0/3/`]: 1,
      [`pacman/arcade/${TABLE}/500/0/1/Ada`]: 1,
      'pacman/arcade/random/hard/2/75/70/0/5/Cy': 1,
      'pacman/time-trial/a/easy': 10,
    },
  };
  const SCORES = [
    { name: '', score: 900, level: 3, tie: 0 },
    { name: 'Ada', score: 500, level: 1, tie: 0 },
    { name: 'Bo/b', score: 500, level: 2, tie: 1 },
  ];

  it('move into one note for each table', () => {
    const { saves, stored, told } = opened(RELEASED);
    expect([highScores(saves, TABLE), told()]).toEqual([SCORES, []]);
    saves.set({ muted: true });
    expect(stored().records).toEqual({ 'pacman/time-trial/a/easy': 10 });
    expect(stored().notes).toEqual({
      [`pacman/high-scores/${TABLE}`]: SCORES,
      'pacman/high-scores/random/hard/2/75': [{ name: 'Cy', score: 70, level: 5, tie: 0 }],
    });
  });

  it('join a table that is there already, each once however often they are imported', () => {
    const own = { name: 'Di', score: 600, level: 2, tie: 0 };
    const { saves, bringIn } = opened({ notes: { [`pacman/high-scores/${TABLE}`]: [own] } });
    bringIn(RELEASED);
    bringIn(RELEASED);
    expect(highScores(saves, TABLE)).toEqual(SCORES.toSpliced(1, 0, own));
  });
});
