import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { givenNames } from '../../../src/app/dice-duel/lineup';
import { linked } from '../../support/hosts';

const LOGO = 'data:image/png;base64,AAAA';

it('keeps the fields that are left out, and takes back those that are null', () => {
  const { app, post, page, sent } = linked();
  post('configure', { player: { name: ' Ada\n\u202EL ' }, hide: ['quit'] });
  post('configure', { brand: { title: '<b>Fox</b>', logo: LOGO, colors: { gold: '#ff8800' } }, later: 1 });
  expect(app.hosting.wishes).toEqual({ name: 'Ada L', hide: ['quit'], title: '<b>Fox</b>', logo: LOGO });
  expect(page.colors).toEqual({ gold: '#ff8800' });
  post('configure', { brand: null, hide: null });
  expect([app.hosting.wishes, page.colors, sent]).toEqual([{ name: 'Ada L' }, undefined, []]);
});

it("fits the host's name into a duel, and never into the save", () => {
  const { app, post } = linked();
  post('configure', { player: { name: '🦊'.repeat(30) } });
  expect(givenNames(app)).toEqual(['🦊'.repeat(16), '']);
  expect(app.saves.export()).not.toContain('🦊');
});

it("builds share links on the host's page, and leaves its parameters alone", () => {
  const { app, post } = linked();
  post('configure', { shareUrl: 'https://portal.example/play?game=7#top' });
  const { linkTo } = app.hosting.wishes;
  expect(linkTo({ replay: 'replay1-a_b' })).toBe('https://portal.example/play?game=7#replay=replay1-a_b');
  expect(linkTo({ daily: '2026-12-25', game: 'pacman' })).toBe(
    'https://portal.example/play?game=7#daily=2026-12-25&game=pacman',
  );
});

it('turns the quit key off with its button', () => {
  const { app, post, press } = linked();
  post('configure', { hide: ['quit'] });
  press('quit');
  expect(app.pauses.any.value).toBe(false);
});

it('moves the menu off a hidden mode, which start still opens', async () => {
  const { app, post } = linked();
  app.navigation.openMenu();
  app.selection.follow({ game: 'cards', mode: 'plain' });
  post('configure', { hide: ['plain'] });
  await Promise.resolve();
  expect(app.selection.choice.value.mode).toBe('fancy');
  post('start', { game: 'cards', mode: 'plain' });
  await Promise.resolve();
  expect(app.selection.choice.value.mode).toBe('plain');
});

describe('breaks', () => {
  function afterARound() {
    const test = linked();
    test.post('configure', { breaks: true });
    for (const status of ['ready', 'playing', 'won']) test.report(status);
    expect(test.types()).toBe('start end');
    return test;
  }

  it('come on the way into the next round, and hold it until continue', () => {
    const { app, post, report, types, status } = afterARound();
    report(undefined);
    app.round.begin({ name: {}, kind: 'replay' });
    expect(types()).not.toContain('break');
    report('ready');
    post('resume');
    app.navigation.resume();
    expect([types(), status(), app.sound.isSilent.value]).toEqual(['start end break pause', 'paused', true]);
    post('continue');
    expect([status(), app.sound.isSilent.value]).toEqual(['ready', false]);
    report('playing');
    report('ready');
    expect(types()).toBe('start end break pause resume start');
  });

  it('end when the host no longer wants them', () => {
    const { post, report, status, types } = afterARound();
    report('ready');
    post('configure', { breaks: false });
    expect(status()).toBe('ready');
    report('won');
    report('ready');
    expect(types().match(/break/g)).toHaveLength(1);
  });
});

it("keeps a leaderboard for its round's result alone", () => {
  const { app, post, report } = linked();
  report('won');
  post('leaderboard', { title: 'Today', rows: [{ name: 'Ada', score: 3, isYou: true }] });
  expect(app.hosting.wishes.leaderboard.rows).toHaveLength(1);
  report('ready');
  report('lost');
  expect(app.hosting.wishes.leaderboard).toBeUndefined();
});

const row = { name: 'Ada', score: 1 };
it.each([
  ['configure', { player: 'Ada' }, 'player must be an object'],
  ['configure', { player: {} }, 'player.name is missing'],
  ['configure', { player: { name: 'a'.repeat(65) } }, 'player.name must be a text of up to 64'],
  ['configure', { shareUrl: 'javascript:alert(1)' }, 'shareUrl must be an http or https address'],
  ['configure', { shareUrl: 'https://' }, 'shareUrl must be'],
  ['configure', { shareUrl: '/play' }, 'shareUrl must be'],
  ['configure', { breaks: 'yes' }, 'breaks must be true or false'],
  ['configure', { hide: 'quit' }, 'hide must be a list'],
  ['configure', { hide: ['quit', 'ads'] }, 'hide.1 must be one of quit, share'],
  ['configure', { hide: ['plain', 'fancy'] }, 'hide must be a list that leaves each game a mode'],
  ['configure', { brand: [] }, 'brand must be an object'],
  ['configure', { brand: { logo: 'https://portal.example/logo.png' } }, 'brand.logo must be the data: address'],
  ['configure', { brand: { logo: 'data:text/html,<b>' } }, 'brand.logo must be'],
  ['configure', { brand: { logo: LOGO.padEnd(200_001, 'A') } }, 'brand.logo must be .* up to 200000'],
  ['configure', { brand: { colors: { ink: 'url(x)' } } }, 'brand.colors.ink must be an opaque CSS colour'],
  ['configure', { brand: { colors: { font: '#000000' } } }, 'brand.colors.font must be one of ink'],
  ['leaderboard', { rows: [] }, 'title is missing'],
  ['leaderboard', { title: '', rows: [row, { ...row, score: Number.NaN }] }, 'rows.1.score must be a number'],
  ['leaderboard', { title: '', rows: Array(101).fill(row) }, 'rows must be a list of up to 100, not a list of 101'],
  ['leaderboard', { title: '', rows: [] }, 'rows are shown on a result'],
  ['load', { save: null }, 'save needs saves=host'],
])('names the field of a bad %s, and takes none of the others (%#)', (type, fields, cause) => {
  const { post, sent, state } = linked();
  const before = state();
  post(type, { player: { name: 'Ada' }, hide: ['quit'], ...fields });
  expect(sent).toEqual([{ type: 'error', message: expect.stringMatching(`^${type}: ${cause}`) }]);
  expect(state()).toEqual(before);
});

it('never throws on any value of a field', () => {
  const any = fc.anything({
    withBigInt: true,
    withNullPrototype: true,
    withMap: true,
    withSparseArray: true,
    maxDepth: 2,
  });
  const some = (fields) => fc.oneof(any, fc.record(fields, { requiredKeys: [] }));
  const message = some({
    player: some({ name: any }),
    shareUrl: any,
    hide: any,
    brand: some({ title: any, logo: any, colors: some({ ink: any }) }),
    title: fc.constant(''),
    rows: fc.array(some({ name: any, score: any })),
    save: any,
  });
  fc.assert(
    fc.property(fc.constantFrom('configure', 'leaderboard', 'load'), message, (type, fields) => {
      const { host, types, state } = linked();
      const before = state();
      host.post({ ...fields, trio: 1, type });
      if (types() === 'error') expect(state()).toEqual(before);
    }),
    { numRuns: 300 },
  );
});
