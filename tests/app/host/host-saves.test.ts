import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { SAVE_TIMEOUT_MS } from '../../../src/app/host/remote-saves';
import { LAST_LEVEL } from '../../../src/app/navigation/last-level.slots';
import { AWAITED_STORE } from '../../../src/app/saves/saves';
import { record } from '../../../src/app/saves/slot';
import { mergeSaves } from '../../../src/exports/save';
import { linked } from '../../support/hosts';

const SCORE = record('test/*', Math.max);
const saveOf = (records, more = {}) => JSON.stringify({ version: 1, settings: {}, records, notes: {}, ...more });

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function hosted() {
  const test = linked(AWAITED_STORE);
  const savesSent = async () => {
    await Promise.resolve();
    return test.sent.filter(({ type }) => type === 'save').map(({ save }) => JSON.parse(save));
  };
  return { ...test, savesSent, score: (id, value) => test.app.saves.entry(SCORE, id).set(value) };
}

it('sends nothing before load, and then adds what was played meanwhile', async () => {
  const { app, post, page, score, savesSent } = hosted();
  score('early', 1);
  app.preferences.set({ music: 2 });
  expect([await savesSent(), app.notices.showing.value, app.saves.isStored]).toEqual([[], [], false]);
  vi.advanceTimersByTime(SAVE_TIMEOUT_MS);
  expect(page.lateSaves).toBe(1);

  post('load', { save: saveOf({ 'test/old': 2 }, { settings: { music: 9, language: 'de' } }) });
  expect(await savesSent()).toMatchObject([
    { records: { 'test/early': 1, 'test/old': 2 }, settings: { music: 2, language: 'de' } },
  ]);
  expect([app.preferences.settings.language, app.saves.isStored]).toEqual(['de', true]);
});

it.each([null, saveOf({ 'test/old': 2 })])('answers %s with no save until something changes', async (save) => {
  const { post, page, score, savesSent } = hosted();
  post('load', { save });
  expect(await savesSent()).toEqual([]);
  score('a', 1);
  score('b', 2);
  expect(await savesSent()).toHaveLength(1);
  vi.advanceTimersByTime(SAVE_TIMEOUT_MS);
  expect(page.lateSaves).toBe(0);
});

it('merges a later load in, and does not answer its own save', async () => {
  const { post, score, savesSent, sent } = hosted();
  post('load', { save: null });
  score('here', 1);
  post('load', { save: saveOf({ 'test/there': 2 }) });
  expect((await savesSent()).at(-1).records).toEqual({ 'test/here': 1, 'test/there': 2 });
  post('load', { save: sent.at(-1).save });
  post('load', { save: null });
  expect(await savesSent()).toHaveLength(1);
});

it("names the account in each save, and refuses another's", async () => {
  const { app, post, score, sent, savesSent } = hosted();
  post('load', { save: null, account: 'ada' });
  post('load', { save: saveOf({ 'test/bob': 2 }), account: 'bob' });
  score('ada', 1);
  await savesSent();
  expect(sent).toMatchObject([{ message: expect.stringContaining('account') }, { type: 'save', account: 'ada' }]);
  expect(app.saves.all.records).toEqual({ 'test/ada': 1 });
});

it.each([undefined, {}, 'words', saveOf({ 'test/a': 1 }).slice(0, -9), '{"version":2}'])(
  "refuses the save %j, and never writes over the host's",
  async (save) => {
    const { post, score, sent, savesSent } = hosted();
    post('load', { save });
    score('a', 1);
    await savesSent();
    expect(sent).toEqual([{ type: 'error', message: expect.stringMatching(/^load: save /) }]);
  },
);

it.each([
  ['ready', 3],
  ['playing', 1],
])('opens a %s round that start left to the save on level %i', (status, level) => {
  const { app, post, report } = hosted();
  const other = linked().app.saves;
  other.entry(LAST_LEVEL, 'pacman').set(3);
  post('start', { game: 'pacman' });
  report(status);
  post('load', { save: other.export() });
  expect(app.selection.choice.value.level).toBe(level);
});

it('gives a server the merge of two saves, with the settings of the second', () => {
  const [a, b] = [
    saveOf({ 'test/a': 1 }, { settings: { music: 1 } }),
    saveOf({ 'test/b': 2 }, { settings: { music: 2 } }),
  ];
  expect(JSON.parse(mergeSaves(a, b))).toMatchObject({ records: { 'test/a': 1, 'test/b': 2 }, settings: { music: 2 } });
  expect(mergeSaves(null, a)).toBe(a);
  expect(() => mergeSaves(a, 'words')).toThrow('The second text is not a Trio Arcade save.');
  expect(() => mergeSaves('{"version":2}', b)).toThrow('The first save comes from a newer version');
});
