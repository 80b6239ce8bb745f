import { expect, it } from 'vitest';
import { Notices } from '../../src/app/notices';
import { Saves } from '../../src/app/saves';
import { memoryStore } from '../support/apps';

function open(store) {
  const notices = new Notices();
  return { saves: new Saves(store, notices), told: () => notices.showing.value.map(({ code }) => code), notices };
}

it('keeps settings and records for the next visit, also from two tabs at once', () => {
  const store = memoryStore();
  const [one, two] = [open(store).saves, open(store).saves];
  one.updateRecord('a', () => 1);
  two.updateRecord('b', () => 2);
  one.set({ muted: true });
  expect(JSON.parse(store.items['trio-arcade'])).toEqual({
    version: 1,
    settings: { muted: true },
    records: { a: 1, b: 2 },
    notes: {},
  });
  expect(open(store).saves.record('b')).toBe(2);
});

it.each([
  ['{"version":1,"records":{"a":5,"b":"x"},"settings":{"language":"fr"}}', 5],
  ['{"version":1,"records":{"a":5', undefined],
])('sets the damaged save %s aside, and keeps what is valid', (text, record) => {
  const store = memoryStore({ 'trio-arcade': text });
  const { saves, told } = open(store);
  expect([saves.record('a'), saves.record('b'), saves.settings]).toEqual([record, undefined, {}]);
  expect(store.items['trio-arcade.damaged']).toBe(text);
  expect(told()).toEqual(['save-damaged']);
});

it("leaves a newer version's save untouched", () => {
  const store = memoryStore({ 'trio-arcade': '{"version":2}' });
  const { saves, told } = open(store);
  saves.updateRecord('a', () => 1);
  expect([saves.record('a'), store.items, told()]).toEqual([1, { 'trio-arcade': '{"version":2}' }, ['save-newer']]);
});

it('goes on in memory when storage throws, and says so once', () => {
  const refuse = () => {
    throw new Error('denied');
  };
  const { saves, told, notices } = open({ getItem: refuse, setItem: refuse });
  saves.updateRecord('a', () => 1);
  expect(told()).toEqual(['storage-unavailable']);
  notices.dismiss(notices.showing.value[0]);
  saves.updateRecord('a', (record) => record + 1);
  expect([saves.record('a'), told()]).toEqual([2, []]);
});
