import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { lineupOf } from '../../../src/app/dice-duel/lineup';
import { Notices } from '../../../src/app/feedback/notices';
import { LAST_LEVEL } from '../../../src/app/navigation/last-level.slots';
import { starsOf } from '../../../src/app/robot-lab/progress';
import { importSave } from '../../../src/app/saves/import-save';
import { readSave } from '../../../src/app/saves/save-format';
import { Saves } from '../../../src/app/saves/saves';
import { record } from '../../../src/app/saves/slot';
import { memoryStore } from '../../support/apps';

function open(store) {
  const notices = new Notices();
  return { saves: new Saves(store, notices), told: () => notices.showing.value.map(({ code }) => code), notices };
}

const recordIn = (saves, key) => saves.entry(record(key, Math.max));

it('names a record that is no whole number, and goes on saving', () => {
  const store = memoryStore();
  const { saves } = open(store);
  expect(() => recordIn(saves, 'a').set(1.5)).toThrow('The record a must be a whole number, and not 1.5');
  store.setItem('trio-arcade', '{"version":1,"records":{"b":1}}');
  recordIn(saves, 'c').set(2);
  expect(JSON.parse(store.items['trio-arcade']).records).toEqual({ b: 1, c: 2 });
});

it('keeps settings and records for the next visit, also from two tabs at once', () => {
  const store = memoryStore();
  const [one, two] = [open(store).saves, open(store).saves];
  recordIn(one, 'a').update(() => 1);
  recordIn(two, 'b').update(() => 2);
  one.set({ muted: true });
  expect(JSON.parse(store.items['trio-arcade'])).toEqual({
    version: 1,
    settings: { muted: true },
    records: { a: 1, b: 2 },
    notes: {},
  });
  expect(recordIn(open(store).saves, 'b').get()).toBe(2);
});

it.each([
  ['{"version":1,"records":{"a":5,"b":"x"},"settings":{"language":"sv"}}', 5],
  ['{"version":1,"records":{"a":5', undefined],
])('sets the damaged save %s aside, and keeps what is valid', (text, kept) => {
  const store = memoryStore({ 'trio-arcade': text });
  const { saves, told } = open(store);
  expect([recordIn(saves, 'a').get(), recordIn(saves, 'b').get(), saves.settings]).toEqual([kept, undefined, {}]);
  expect(store.items['trio-arcade.damaged']).toBe(text);
  expect(told()).toEqual(['save-damaged']);
});

it("leaves a newer version's save untouched", () => {
  const store = memoryStore({ 'trio-arcade': '{"version":2}' });
  const { saves, told } = open(store);
  recordIn(saves, 'a').update(() => 1);
  expect([recordIn(saves, 'a').get(), store.items, told()]).toEqual([
    1,
    { 'trio-arcade': '{"version":2}' },
    ['save-newer'],
  ]);
});

it('goes on in memory when storage throws, and says so once', () => {
  const refuse = () => {
    throw new Error('denied');
  };
  const { saves, told, notices } = open({ getItem: refuse, setItem: refuse });
  recordIn(saves, 'a').update(() => 1);
  expect(told()).toEqual(['storage-unavailable']);
  notices.dismiss(notices.showing.value[0]);
  recordIn(saves, 'a').update((count) => count + 1);
  expect([recordIn(saves, 'a').get(), told()]).toEqual([2, []]);
});

const FIXTURE = readFileSync('tests/fixtures/save-v1.json', 'utf8');
const bytes = (text) => new TextEncoder().encode(text);

it('opens the first format whole, as every later version must', () => {
  const { saves, told } = open(memoryStore({ 'trio-arcade': FIXTURE }));
  const { version: _, ...content } = JSON.parse(FIXTURE);
  expect(JSON.parse(saves.export())).toMatchObject(content);
  expect(lineupOf(saves)).toEqual(content.notes['dice-duel/lineup']);
  expect([starsOf(saves, 'hello-world'), saves.entry(LAST_LEVEL, 'pacman').get(), told()]).toEqual([2, 2, []]);
});

it('keeps every whole entry of a save that breaks off, and never a part of one', () => {
  const whole = JSON.parse(FIXTURE);
  for (let length = 0; length < FIXTURE.trim().length; length++) {
    const { save, state } = readSave(FIXTURE.slice(0, length));
    expect(state).not.toBe('whole');
    for (const [section, entries] of Object.entries(save)) {
      for (const [key, value] of Object.entries(entries)) expect(value).toEqual(whole[section][key]);
    }
  }
  expect(readSave(FIXTURE.slice(0, FIXTURE.indexOf('Jürgen'))).save.records).toEqual(whole.records);
});

it('sets a second damaged save aside too, and writes over none that it has no room to copy', () => {
  const store = memoryStore({ 'trio-arcade': 'second', 'trio-arcade.damaged': 'first' });
  open(store);
  expect([store.items['trio-arcade.damaged'], store.items['trio-arcade.damaged-2']]).toEqual(['first', 'second']);

  const full = memoryStore({ 'trio-arcade': 'damaged' });
  open({
    ...full,
    setItem: (key, value) => (key === 'trio-arcade' ? full.setItem(key, value) : JSON.parse('full')),
  }).saves.set({ muted: true });
  expect(full.items).toEqual({ 'trio-arcade': 'damaged' });
});

it("catches up once full storage has room again, without losing another tab's record", () => {
  const store = memoryStore();
  const setItem = vi.fn(store.setItem).mockImplementationOnce(() => JSON.parse('full'));
  const { saves } = open({ ...store, setItem });
  recordIn(saves, 'wins').update((count = 0) => count + 1);
  recordIn(open(store).saves, 'wins').update((count = 0) => count + 1);
  saves.set({ muted: true });
  expect(recordIn(open(store).saves, 'wins').get()).toBe(2);
});

it.each([
  ['as it is', bytes(FIXTURE)],
  ['from Notepad', Buffer.from(`\uFEFF${FIXTURE.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['from a chat', bytes(`\`\`\`json\n${FIXTURE.replaceAll('  ', '\u00A0\u00A0')}\`\`\``)],
  ['from a word processor', bytes(FIXTURE.replace(/"([^"]*)"/g, '“$1”'))],
])('imports a save %s, and keeps the better records', (_how, file) => {
  const { saves } = open(memoryStore());
  recordIn(saves, 'dice-duel/classic/wins').update(() => 9);
  expect(importSave(saves, file)).toBe('whole');
  const { records, notes } = JSON.parse(FIXTURE);
  expect(JSON.parse(saves.export())).toMatchObject({ notes, records: { ...records, 'dice-duel/classic/wins': 9 } });
});

it.each([
  ['unreadable', bytes('')],
  ['unreadable', Uint8Array.of(137, 80, 78, 71, 0, 0)],
  ['newer', bytes('{"version":2,"records":{"a":1}}')],
  ['too-large', new Uint8Array(6e6)],
])('refuses an import that is %s, and changes nothing', (outcome, file) => {
  const store = memoryStore();
  expect([importSave(open(store).saves, file), store.items]).toEqual([outcome, {}]);
});
