import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ALL_BADGES } from '../../src/app/badges/all-badges';
import { progressOf } from '../../src/app/badges/progress';
import { currentStreak } from '../../src/app/daily/results';
import { forfeitDuel } from '../../src/app/dice-duel/forfeit';
import { lastLevelOf } from '../../src/app/navigation/choice';
import { DraftStore } from '../../src/app/pacman/draft-store';
import { forfeitScore } from '../../src/app/pacman/forfeit';
import { myMazes } from '../../src/app/pacman/library';
import { scoresBook, timesBook } from '../../src/app/pacman/record-book';
import { DraftEditor } from '../../src/app/robot-lab/puzzle-draft';
import { UNFINISHED } from '../../src/app/round/round.slots';
import { ALL_SLOTS, upgradeSave } from '../../src/app/saves/all-slots';
import { importSave } from '../../src/app/saves/import-save';
import { readSave } from '../../src/app/saves/save-format';
import { entriesIn, entryIn } from '../../src/app/saves/slot';
import { mergeSaves } from '../../src/exports/save';
import { GAMES } from '../../src/games';
import { memoryStore, testApp } from '../support/apps';
import { sized } from '../support/stress';
import { NEWER_SAVE, SAVES } from './full-save';
import { expectLinearCost, fuzz, LONG } from './fuzz';
import { mangledBytes, mangledJson } from './mangle';

const FIRST = JSON.stringify(JSON.parse(readFileSync('tests/fixtures/save-v1.json', 'utf8')));
const OWN = JSON.stringify(NEWER_SAVE);
const [INPUTS, FEWER] = [sized(400, 20_000), sized(40, 3000)];

const opened = (text) => testApp(memoryStore(text && { 'trio-arcade': text })).app.saves;
const anySave = (random) => mangledJson(random.pick([...SAVES, NEWER_SAVE]), random);
const isTaken = (outcome) => outcome === 'whole' || outcome === 'damaged';

function importAlone(input) {
  const saves = opened();
  const outcome = importSave(saves, Buffer.from(input));
  myMazes(saves);
  expect(importSave(opened(), Buffer.from(saves.export()))).toBe('whole');
  return isTaken(outcome);
}

/** What the menu, the pages, the editor and the maker ask of a save. Then its rounds are given up. */
function use(saves, random) {
  const counts = [
    currentStreak(saves, '2026-12-02'),
    ...ALL_BADGES.map((badge) => progressOf(saves, badge)),
    ...GAMES.map((game) => game.progress(saves).count),
  ];
  expect(counts.filter((count) => !(count >= 0 && count < Infinity))).toEqual([]);
  for (const game of GAMES) for (const { id } of game.modes) lastLevelOf(saves, game, id);
  const courseOf = (name) => ({ name, shelf: 'other', order: 0 });
  timesBook(saves, courseOf, []);
  scoresBook(saves, courseOf);
  for (const { maze, problems } of myMazes(saves)) expect(Boolean(maze) || problems.length > 0).toBe(true);
  new DraftStore(saves).abandoned();
  expect(Object.keys(new DraftEditor(saves, random).made.value).join()).toMatch(/^(puzzle|fault)$/);
  for (const [, { stake }] of saves.entries(UNFINISHED))
    for (const forfeit of [forfeitDuel, forfeitScore]) forfeit(saves, stake);
  expect(readSave(saves.export()).state).toBe('whole');
}

function expectNoRecordWorse(before, after) {
  for (const slot of ALL_SLOTS.filter(({ section }) => section === 'records'))
    for (const [id, value] of entriesIn(before, slot)) {
      const now = entryIn(after, slot, id);
      if (now === undefined || slot.merge(now, value) !== now) expect.fail(`${slot.key} ${id}: ${value} became ${now}`);
    }
}

it('the samples have an entry in every slot', () => {
  const isFilled = (slot) => SAVES.some((save) => entriesIn(upgradeSave(save), slot).length > 0);
  expect(ALL_SLOTS.filter((slot) => !isFilled(slot)).map(({ key }) => key)).toEqual([]);
});

it(`${INPUTS} mangled files are refused, or give a whole save`, LONG, () =>
  fuzz(INPUTS, (random) => mangledBytes(FIRST, random), importAlone),
);

it('a long run of any one mark in a save costs no more than its length', () => expectLinearCost(FIRST, importAlone));

it(`${FEWER} mangled imports change nothing if refused, spoil no record, and add nothing a second time`, LONG, () =>
  fuzz(FEWER, anySave, (text, random) => {
    const saves = opened(OWN);
    const [before, bringIn] = [saves.all, () => importSave(saves, Buffer.from(text))];
    const outcome = bringIn();
    const once = saves.all;
    if (!isTaken(outcome)) expect(once).toBe(before);
    expectNoRecordWorse(before, once);
    expect([bringIn(), saves.all]).toEqual([outcome, once]);
    use(saves, random);
    return outcome === 'whole';
  }),
);

it(`${FEWER} mangled saves in storage can be played on, and what cannot be read is kept`, LONG, () =>
  fuzz(FEWER, anySave, (text, random) => {
    const store = memoryStore({ 'trio-arcade': text });
    const isWhole = readSave(text).state === 'whole';
    use(testApp(store).app.saves, random);
    if (!isWhole) expect(Object.values(store.items)).toContain(text);
    return isWhole;
  }),
);

it(`${FEWER} mangled saves are refused by a host's server, or merge once and for all`, LONG, () =>
  fuzz(FEWER, anySave, (text) => {
    if (!isTaken(readSave(text).state)) {
      expect(() => mergeSaves(text, OWN)).toThrow(/^The first (save|text) /);
      return false;
    }
    const once = mergeSaves(text, OWN);
    const { save, state } = readSave(once);
    expect([state, JSON.parse(mergeSaves(text, once))]).toEqual(['whole', JSON.parse(once)]);
    for (const side of [text, OWN]) expectNoRecordWorse(upgradeSave(readSave(side).save), save);
    return true;
  }),
);
