import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { FIRST_DAY } from '../../src/app/daily/days';
import { WELCOME_TIMEOUT_MS } from '../../src/app/host/portal-visit';
import { OWN_MAZES } from '../../src/app/pacman/mazes.slots';
import { BEST_TIMES } from '../../src/app/pacman/records.slots';
import { STARS } from '../../src/app/robot-lab/puzzle.slots';
import { writeSave } from '../../src/app/saves/save-format';
import { settle, useFakePage, visit } from '../support/portal-visits';

useFakePage();

const hasPlayed = ({ saves }) => saves.entry(STARS, 'a').set(1);
const playedElsewhere = (_app, { data }) => {
  data['trio-arcade'] = writeSave({ records: { 'pacman/time-trial/a/easy': 20, 'robot-lab/a/stars': 2 } });
};

describe.each(['poki', 'crazygames'])('on %s', (edition) => {
  it('a new player lands in play, and one who comes back in the menu', async () => {
    expect((await visit(edition)).scene()).toBe('pacman');
    expect((await visit(edition, 'well', { prepare: hasPlayed })).scene()).toBe('menu');
  });

  it('the SDK is started before the first screen, and a slow one holds that up only briefly', async () => {
    const { scene, calls } = await visit(edition, 'slow');
    expect([scene(), calls()]).toEqual([undefined, 'init']);
    await settle(WELCOME_TIMEOUT_MS);
    expect([scene(), calls()]).toEqual(['pacman', 'init']);
    await settle(5000);
    expect(calls()).toBe('init loaded');
  });

  it('a blocked SDK holds nothing up, and no link is offered', async () => {
    const { app, scene } = await visit(edition, 'missing');
    expect([scene(), app.hosting.wishes.longestLinked]).toEqual(['pacman', 0]);
  });

  it.each([
    ['pt-BR', {}, 'pt'],
    ['ja', {}, 'en'],
    ['pt-BR', { language: 'it' }, 'it'],
  ])('the language %s outranks the device’s, but not the player’s %o', async (language, chosen, expected) => {
    const { app } = await visit(edition, 'well', { language, prepare: ({ preferences }) => preferences.set(chosen) });
    app.preferences.device.value = { language: 'de' };
    expect(app.preferences.settings.language).toBe(expected);
  });

  it.each(['maze', 'puzzle', 'replay'])('a link to a %s is made by the SDK, and opens for a friend', async (kind) => {
    const made = await (await visit(edition)).app.hosting.wishes.linkTo({ [kind]: `${kind}1-a_b` });
    const link = Object.fromEntries(new URL(made).searchParams);
    for (const mood of ['well', 'slow']) {
      const { app, scene } = await visit(edition, mood, { link });
      await settle(5000);
      const { bytes, isLink } = app.inbox.waiting.value;
      expect([new TextDecoder().decode(bytes), isLink, scene()]).toEqual([`#${kind}=${kind}1-a_b`, true, 'menu']);
    }
  });

  it.each([
    [{ daily: FIRST_DAY }, 'menu', 'daily'],
    [{ daily: FIRST_DAY, game: 'dice-duel' }, 'dice-duel', undefined],
    [{ daily: 'never', game: 'dice-duel' }, 'pacman', undefined],
  ])('a link with %o opens %s', async (link, expected, page) => {
    const { app, scene } = await visit(edition, 'well', { link });
    expect([scene(), app.navigation.page.value]).toEqual([expected, page]);
  });
});

describe('the save on CrazyGames', () => {
  it('has the better of each record from before it answered', async () => {
    const { app, spy } = await visit('crazygames', 'well', {
      prepare(app, spy) {
        app.saves.entry(BEST_TIMES, 'a/easy').set(10);
        hasPlayed(app);
        playedElsewhere(app, spy);
      },
    });
    app.saves.set({ muted: true });
    expect(JSON.parse(spy.data['trio-arcade'])).toMatchObject({
      settings: { muted: true },
      records: { 'pacman/time-trial/a/easy': 10, 'robot-lab/a/stars': 2 },
    });
  });

  it.each([
    ['ready', 'menu'],
    ['ready playing', 'pacman'],
  ])('when it comes late to a round that is "%s", leads to %s', async (statuses, expected) => {
    const { rounds, scene } = await visit('crazygames', 'slow', { prepare: playedElsewhere });
    await settle(WELCOME_TIMEOUT_MS);
    await rounds(statuses);
    await settle(5000);
    expect(scene()).toBe(expected);
  });

  it('stays in the browser where the data module is off', async () => {
    const { app, spy } = await visit('crazygames', 'no data');
    app.saves.set({ muted: true });
    expect([spy.data, app.notices.showing.value]).toEqual([{}, []]);
  });

  it('never goes over the cap, says what is too large, and catches up once there is room', async () => {
    const { app, spy, news } = await visit('crazygames');
    app.saves.entry(OWN_MAZES, 'small').set('x');
    // Fewer letters than the cap has bytes.
    app.saves.entry(OWN_MAZES, 'large').set('ü'.repeat(600_000));
    hasPlayed(app);
    const stored = () => JSON.parse(spy.data['trio-arcade']);
    expect([spy.faults, news, stored().notes]).toEqual([[], ['refused 1 mazes'], { 'pacman/mazes/small': 'x' }]);
    app.saves.entry(OWN_MAZES, 'large').set(undefined);
    expect([app.saves.isStored, stored().records]).toEqual([true, { 'robot-lab/a/stars': 1 }]);
  });
});

it('a save that is too large for Poki’s cloud when gzipped stays in the browser, and the player is told', async () => {
  const { app, news } = await visit('poki');
  app.saves.entry(OWN_MAZES, 'a').set('x'.repeat(1_100_000));
  expect(news).toEqual([]);
  app.saves.entry(OWN_MAZES, 'a').set(createHash('shake128', { outputLength: 1_050_000 }).digest('base64'));
  expect([news, app.saves.isStored]).toEqual([['local 1 mazes'], true]);
});
