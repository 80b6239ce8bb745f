import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { AD_PATIENCE_MS, linkPortal } from '../../src/app/host/portal-link';
import { BEST_TIMES } from '../../src/app/pacman/records.slots';
import { STARS } from '../../src/app/robot-lab/puzzle.slots';
import { writeSave } from '../../src/app/saves/save-format';
import { connectPortal } from '../../src/platform/portals/connect';
import { testApp } from '../support/apps';
import { crazyGamesStandIn, pokiStandIn } from '../support/portal-sdks';

const NO_SDK = () => ({ spy: { calls: [], faults: [] }, globals: {} });
const STAND_INS = { web: NO_SDK, poki: pokiStandIn, crazygames: crazyGamesStandIn };
const MOODS = ['well', 'missing', 'init throws', 'init hangs', 'rejects', 'throws', 'disabled'];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

const settle = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

async function linked(edition, mood = 'well', prepare = () => undefined) {
  const { spy, globals } = STAND_INS[edition](mood);
  vi.stubEnv('EDITION', edition);
  vi.stubGlobal('window', mood === 'missing' ? {} : globals);
  vi.stubGlobal('document', { getElementById: () => new EventTarget() });
  const test = testApp();
  prepare(test.app, spy);
  void linkPortal(test.app, test.host, connectPortal());
  await settle();
  const rounds = async (statuses) => {
    for (const status of statuses.split(' ')) test.report(status === 'menu' ? undefined : status);
    await settle();
  };
  return { ...test, spy, rounds, calls: () => spy.calls.join(' ') };
}

describe.each(Object.keys(STAND_INS))('the contract, for %s', (edition) => {
  it.each(MOODS)(
    'whatever the player does with an SDK that is "%s", calls keep their order and play goes on',
    (mood) => {
      const deed = fc.constantFrom(
        'open',
        'move',
        'move',
        'end',
        'menu',
        'pause',
        'blur',
        'resume',
        'ad starts',
        'ad ends',
        'wait',
      );
      return fc.assert(
        fc.asyncProperty(fc.array(deed, { maxLength: 40, size: 'max' }), async (deeds) => {
          const { app, spy, rounds, press } = await linked(edition, mood);
          const isFree = () => app.round.isUnderWay.value && !app.pauses.any.value;
          const DEEDS = {
            open: () => rounds('menu ready'),
            move: () => isFree() && rounds('playing'),
            end: () => isFree() && rounds('playing won'),
            menu: () => rounds('menu'),
            pause: () => press('pause'),
            blur: () => app.round.pause('lost-focus'),
            resume: () => app.navigation.resume(),
            'ad starts': () => spy.ad?.start(),
            'ad ends': () => {
              spy.ad?.end();
              spy.ad = undefined;
            },
            wait: () => settle(AD_PATIENCE_MS.toStart),
          };
          for (const name of deeds) {
            const ads = spy.calls.filter((call) => call === 'ad').length;
            await DEEDS[name]();
            await settle();
            if (spy.calls.filter((call) => call === 'ad').length > ads) expect(app.round.status.value).toBe('ready');
          }
          await settle(AD_PATIENCE_MS.toEnd);
          app.navigation.resume();
          expect([spy.faults, app.pauses.any.value, app.sound.isSilent.value]).toEqual([[], false, false]);
        }),
        { numRuns: 30 },
      );
    },
  );
});

describe.each(['poki', 'crazygames'])('%s', (edition) => {
  it('hears of the first move and of each stop, and gets a break only on the way into the next round', async () => {
    const { app, rounds, calls } = await linked(edition);
    await rounds('ready');
    expect(calls()).toBe('init loaded');
    await rounds('playing');
    app.round.pause('player');
    app.navigation.resume();
    await rounds('lost menu');
    expect(calls()).toBe('init loaded start stop start stop');
    await rounds('ready');
    expect(calls()).toBe('init loaded start stop start stop ad');
  });

  it('stops sound, input and clock for as long as the ad runs', async () => {
    const { app, spy, rounds, press, status } = await linked(edition);
    await rounds('ready playing won menu ready');
    spy.ad.start();
    await settle(30_000);
    press('quit');
    expect([status(), app.sound.isSilent.value, app.pauses.has('quit-question')]).toEqual(['paused', true, false]);
    spy.ad.end();
    await settle();
    expect([status(), app.sound.isSilent.value]).toEqual(['ready', false]);
  });

  it('goes on without an ad that does not come, and stops again if it comes after all', async () => {
    const { app, spy, rounds, status } = await linked(edition);
    await rounds('ready playing won menu ready');
    await settle(AD_PATIENCE_MS.toStart);
    await rounds('playing');
    expect(status()).toBe('playing');
    spy.ad.start();
    expect([status(), app.sound.isSilent.value]).toEqual(['paused', true]);
    spy.ad.end();
    await settle();
    expect([app.pauses.has('player'), app.sound.isSilent.value]).toEqual([true, false]);
  });

  it('has its own view of lost focus', async () => {
    const { app, rounds, spy } = await linked(edition);
    await rounds('ready playing');
    app.round.pause('lost-focus');
    expect(spy.calls.at(-1)).toBe(edition === 'poki' ? 'stop' : 'start');
  });
});

it('Poki is told that the game has loaded even when it rejects', async () => {
  expect((await linked('poki', 'rejects')).calls()).toBe('init loaded');
});

describe('CrazyGames', () => {
  it('ends a break on an error, silences the game, and is cheered with', async () => {
    const { app, spy, rounds, status } = await linked('crazygames');
    await rounds('ready playing won menu ready');
    spy.ad.fail();
    await settle();
    spy.changeSettings({ muteAudio: true });
    app.round.publish({ type: 'record-broken' });
    expect([status(), app.preferences.settings.muted, app.sound.isSilent.value, spy.cheers]).toEqual([
      'ready',
      false,
      true,
      1,
    ]);
  });

  it('keeps the saves, with the better of each record from before it answered', async () => {
    const { app, spy } = await linked('crazygames', 'well', ({ saves }, { data }) => {
      saves.entry(BEST_TIMES, 'a/easy').set(10);
      saves.entry(STARS, 'a').set(1);
      data['trio-arcade'] = writeSave({ records: { 'pacman/time-trial/a/easy': 20, 'robot-lab/a/stars': 2 } });
    });
    app.saves.set({ muted: true });
    expect(JSON.parse(spy.data['trio-arcade'])).toMatchObject({
      settings: { muted: true },
      records: { 'pacman/time-trial/a/easy': 10, 'robot-lab/a/stars': 2 },
    });
  });

  it('leaves the saves in the browser where its data module is off', async () => {
    const { app, spy } = await linked('crazygames', 'no data');
    app.saves.set({ muted: true });
    expect([spy.data, app.notices.showing.value]).toEqual([{}, []]);
  });
});
