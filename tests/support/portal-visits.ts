import { afterEach, beforeEach, vi } from 'vitest';
import { PortalVisit } from '../../src/app/host/portal-visit';
import { AWAITED_STORE } from '../../src/app/saves/saves';
import { ALL_GAMES } from '../../src/games';
import { connectPortal } from '../../src/platform/portals/connect';
import { portalScore } from '../../src/scenes/host/portal-score';
import { memoryStore, testApp } from './apps';
import { STAND_INS } from './portal-sdks';

const GAMES = [
  { id: 'pacman', modes: [{ id: 'time-trial', levels: [] }] },
  { id: 'dice-duel', modes: [{ id: 'quest', levels: [] }], dailyMode: 'quest' },
];

export function useFakePage() {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.unstubAllEnvs();
  });
}

export const settle = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** Starts the game on a stand-in for a portal, as main.ts does. `news` collects what the player is told of the save. */
export async function visit(
  edition,
  mood = 'well',
  { prepare = () => undefined, games = ['pacman', 'dice-duel'], ...portalSays } = {},
) {
  // An earlier visit would go on retrying its save for ever.
  vi.clearAllTimers();
  const { spy, globals } = STAND_INS[edition](mood, portalSays);
  vi.stubEnv('EDITION', edition);
  vi.stubGlobal('window', mood === 'missing' ? {} : globals);
  vi.stubGlobal('document', { readyState: 'complete', documentElement: { toggleAttribute: () => undefined } });
  const test = testApp(edition === 'youtube' ? AWAITED_STORE : memoryStore(), {
    games: GAMES.filter(({ id }) => games.includes(id)),
  });
  prepare(test.app, spy);
  const news = [];
  const tell = (...what) => news.push(what.join(' '));
  const portal = new PortalVisit(
    test.app,
    test.host,
    connectPortal(),
    {
      overCap: tell,
      late: () => tell('late'),
      failed: () => tell('failed'),
    },
    () =>
      portalScore(
        ALL_GAMES.filter(({ id }) => games.includes(id)),
        test.app.saves,
      ),
  );
  void portal.welcome.then(() => portal.open(() => false));
  await settle();
  const rounds = async (statuses) => {
    for (const status of statuses.split(' ')) test.report(status === 'menu' ? undefined : status);
    await settle();
  };
  const scene = () => test.app.navigation.route.value?.scene;
  return { ...test, spy, news, rounds, scene, calls: () => spy.calls.join(' ') };
}
