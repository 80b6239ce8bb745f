import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ALL_BADGES } from '../../../src/app/badges/all-badges';
import { LOOKS } from '../../../src/app/badges/badge';
import { BADGE_PROGRESS } from '../../../src/app/badges/badges.slots';
import { badgeCount } from '../../../src/app/badges/count';
import { badgeFor, wear, wornLook } from '../../../src/app/badges/progress';
import { importSave } from '../../../src/app/saves/import-save';
import { readGameMessage } from '../../../src/embed/read-game-message';
import { memoryStore, testApp } from '../../support/apps';
import { badgeApp } from '../../support/badges';
import { linked } from '../../support/hosts';

const BITE = [{ type: 'ghost-eaten' }];
const bring = ({ saves }, text) => importSave(saves, new TextEncoder().encode(text));

it('gives a new player nothing, and writes nothing', async () => {
  const store = memoryStore();
  const player = badgeApp(store);
  expect(await player.earned()).toEqual([]);
  expect(store.items).toEqual({});
  expect(badgeCount(player.saves)).toEqual({ earned: 0, total: new Set(ALL_BADGES.map(({ id }) => id)).size });
});

it('has a picture for each badge, and a badge and a picture for each look', () => {
  for (const { picture } of ALL_BADGES) expect(readFileSync(`assets/classic/${picture}.svg`, 'utf8')).toContain('<svg');
  for (const look of Object.values(LOOKS).flat()) {
    expect(badgeFor(look), look).toBeDefined();
    expect(readFileSync(`assets/classic/badges/${look}.svg`, 'utf8')).toContain('<svg');
  }
});

it('judges what was played before the badges had loaded', async () => {
  const early = testApp();
  early.report('ready');
  early.app.round.publish({ type: 'pacman', event: BITE[0] });
  expect(await badgeApp(undefined, early).earned()).toEqual(['first-bite']);
});

it('tells the host of a badge once, in a message that the element accepts', async () => {
  const link = linked();
  const player = badgeApp(undefined, link);
  for (let round = 0; round < 2; round++) {
    player.tell('arcade', BITE);
    await player.earned();
  }
  expect(link.sent.filter(({ type }) => type === 'badge')).toEqual([{ type: 'badge', id: 'first-bite' }]);
  expect(readGameMessage({ trio: 1, type: 'badge', id: 'first-bite' })).toEqual({
    type: 'badge',
    detail: { id: 'first-bite' },
  });
  expect(readGameMessage({ trio: 1, type: 'badge', id: 7 })).toBeUndefined();
});

it('wears a look only once its badge is earned', async () => {
  const player = badgeApp();
  wear(player.saves, 'hero', 'party-hat');
  expect(wornLook(player.saves, 'hero')).toBeUndefined();
  player.tell('arcade', BITE);
  await player.earned();
  expect(wornLook(player.saves, 'hero')).toBe('party-hat');
});

describe.each([
  ['save-v1.json', ['first-medal', 'classic-win', 'first-puzzle']],
  ['released-v1/save-every-entry.json', ['first-medal', 'arcade-score', 'classic-win', 'first-puzzle', 'at-par']],
])('the released %s', (file, proven) => {
  const text = readFileSync(`tests/fixtures/${file}`, 'utf8');
  it('gets the badges that it proves, when it is found', async () =>
    expect(await badgeApp(memoryStore({ 'trio-arcade': text })).earned()).toEqual(proven));

  it('gets them when it is imported', async () => {
    const player = badgeApp();
    bring(player, text);
    expect(await player.earned()).toEqual(proven);
  });
});

describe('merging', () => {
  const train = (count) => [{ type: 'follower-eaten', count }];

  it('keeps the badges of both saves and the better progress, and announces none again', async () => {
    const [own, other] = [badgeApp(), badgeApp()];
    own.tell('rush', train(20));
    other.tell('rush', [...train(9), { type: 'multiplier', multiplier: 8 }]);
    await Promise.all([own.earned(), other.earned()]);
    wear(other.saves, 'hero', 'party-hat');
    bring(own, other.saves.export());
    expect((await own.earned()).sort()).toEqual(['first-bite', 'top-multiplier']);
    expect(own.saves.entry(BADGE_PROGRESS, 'long-train').get()).toBe(20);
    expect(wornLook(own.saves, 'hero')).toBe('party-hat');
    expect(own.app.events.badges.value).toEqual(['first-bite']);
  });

  it('loses nothing between two tabs, and the tab that earns a badge announces it', async () => {
    const store = memoryStore();
    const [one, two] = [badgeApp(store), badgeApp(store)];
    one.tell('rush', train(20));
    await one.earned();
    two.tell('rush', [...train(9), { type: 'multiplier', multiplier: 8 }]);
    await two.earned();
    one.saves.refresh();
    expect((await one.earned()).sort()).toEqual(['first-bite', 'top-multiplier']);
    expect(two.saves.entry(BADGE_PROGRESS, 'long-train').get()).toBe(20);
    expect([one, two].map(({ app }) => app.events.badges.value)).toEqual([['first-bite'], ['top-multiplier']]);
  });
});
