import { beforeEach, describe, expect, it, vi } from 'vitest';
import { emptyRoute, memoryStore, testApp } from '../../support/apps';
import { slowPart } from '../../support/downloads';

beforeEach(() => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  return () => warn.mockRestore();
});

/** An app on its menu, with two games that have not loaded. */
function unloaded({ isOutdated = false, resumedAddress = undefined, store = memoryStore(), hasMenu = true } = {}) {
  const games = Object.fromEntries(['pacman', 'cards'].map((game) => [game, slowPart(() => emptyRoute(game))]));
  const site = { hasNewVersion: async () => isOutdated, reload: vi.fn(), resumedAddress };
  const { app, report } = testApp(store, { site, roundPart: ({ game }) => games[game].part });
  if (hasMenu) app.navigation.openMenu();
  const play = (game) => {
    app.selection.set({ game });
    app.navigation.play();
  };
  const seen = () => ({
    scene: app.navigation.route.value?.scene,
    loader: app.loader.state.value,
    isHeld: app.pauses.any.value,
  });
  return { ...games, app, site, report, play, seen };
}

const settledOn = (scene) => ({ scene, loader: 'idle', isHeld: false });

describe('Play, on a game that has not loaded,', () => {
  it('holds the screen on show until the game is there, and next time does not wait', async () => {
    const { app, pacman, play, seen } = unloaded();
    play('pacman');
    expect(seen()).toEqual({ scene: 'menu', loader: 'loading', isHeld: true });
    await pacman.arrive();
    expect(seen()).toEqual(settledOn('pacman'));
    app.navigation.openMenu();
    play('pacman');
    expect(seen()).toEqual(settledOn('pacman'));
  });

  it('can be retried after a failure', async () => {
    const { app, site, pacman, play, seen } = unloaded();
    play('pacman');
    await pacman.fail();
    expect(seen()).toEqual({ scene: 'menu', loader: 'failed', isHeld: true });
    app.loader.retry();
    await pacman.arrive();
    expect([seen(), site.reload.mock.calls]).toEqual([settledOn('pacman'), []]);
  });

  it.each([
    ['it was cancelled', ({ loader }) => loader.cancel()],
    ['another screen was opened', ({ navigation }) => navigation.openMenu()],
  ])('does nothing on arrival if %s', async (_, giveUp) => {
    const { app, pacman, play, seen } = unloaded();
    play('pacman');
    giveUp(app);
    expect(seen()).toEqual(settledOn('menu'));
    await pacman.arrive();
    expect(seen()).toEqual(settledOn('menu'));
  });

  it('leads to the menu if it is cancelled before there is any screen', () => {
    const { app, play, seen } = unloaded({ hasMenu: false });
    play('pacman');
    app.loader.cancel();
    expect(seen()).toEqual(settledOn('menu'));
  });

  it.each(['arrive', 'fail'])('replaces an older wait, whose files then %s unnoticed', async (end) => {
    const { pacman, cards, play, seen } = unloaded();
    play('pacman');
    play('cards');
    await pacman[end]();
    expect(seen()).toEqual({ scene: 'menu', loader: 'loading', isHeld: true });
    await cards.arrive();
    expect(seen()).toEqual(settledOn('cards'));
  });
});

describe('when the files are gone because the site has a new version', () => {
  const ADDRESS = 'game=pacman&mode=time-trial&difficulty=normal&level=1';
  const fullStore = () => ({ ...memoryStore(), setItem: () => JSON.parse('full') });

  it('the page reloads, into the same game', async () => {
    const { site, pacman, play } = unloaded({ isOutdated: true });
    play('pacman');
    await pacman.fail();
    expect(site.reload).toHaveBeenCalledExactlyOnceWith(ADDRESS);
  });

  it.each([
    ['it has reloaded once already', { resumedAddress: '' }, () => undefined],
    ['a round is being played', {}, ({ report }) => report('playing')],
    ['a change could not be stored', { store: fullStore() }, ({ app }) => app.saves.set({ muted: true })],
  ])('the reload is left to the player if %s', async (_, options, prepare) => {
    const test = unloaded({ isOutdated: true, ...options });
    const { app, site, pacman, play, seen } = test;
    prepare(test);
    play('pacman');
    await pacman.fail();
    expect([seen().loader, site.reload.mock.calls]).toEqual(['outdated', []]);
    app.loader.reload();
    expect(site.reload).toHaveBeenCalledExactlyOnceWith(ADDRESS);
  });

  it('a cancelled request reloads nothing', async () => {
    const { app, site, pacman, play } = unloaded({ isOutdated: true });
    play('pacman');
    app.loader.cancel();
    await pacman.fail();
    expect(site.reload).not.toHaveBeenCalled();
  });
});
