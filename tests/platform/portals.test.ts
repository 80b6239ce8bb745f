import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AD_TIMEOUT_MS, REST_AFTER_LOST_MS } from '../../src/app/host/portal-ads';
import { LONG } from '../stress/fuzz';
import { STAND_INS } from '../support/portal-sdks';
import { settle, useFakePage, visit } from '../support/portal-visits';
import { sized } from '../support/stress';

const MOODS = ['well', 'slow', 'missing', 'init throws', 'init hangs', 'rejects', 'throws', 'disabled'];

useFakePage();

describe.each(Object.keys(STAND_INS))('the contract, for %s', (edition) => {
  it.each(MOODS)(
    'whatever the player does with an SDK that is "%s", calls keep their order and play goes on',
    LONG,
    (mood) => {
      const deed = fc.constantFrom(
        'open',
        'move',
        'move',
        'end',
        'lose a life',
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
          const { app, spy, rounds, press } = await visit(edition, mood);
          const isFree = () => app.round.isUnderWay.value && !app.pauses.any.value;
          const DEEDS = {
            open: () => rounds('menu ready'),
            move: () => isFree() && rounds('playing'),
            end: () => isFree() && rounds('playing won'),
            'lose a life': () => {
              if (isFree()) app.round.isBetweenLevels.value = !app.round.isBetweenLevels.value;
            },
            menu: () => rounds('menu'),
            pause: () => press('pause'),
            blur: () => app.round.pause('lost-focus'),
            resume: () => app.navigation.resume(),
            'ad starts': () => spy.ad?.start(),
            'ad ends': () => {
              spy.ad?.end();
              spy.ad = undefined;
            },
            wait: () => settle(AD_TIMEOUT_MS.toStart),
          };
          for (const name of deeds) {
            const ads = spy.calls.filter((call) => call === 'ad').length;
            await DEEDS[name]();
            await settle();
            if (spy.calls.filter((call) => call === 'ad').length > ads) expect(app.round.status.value).toBe('ready');
          }
          await settle(AD_TIMEOUT_MS.toEnd);
          app.navigation.resume();
          expect([spy.faults, app.pauses.any.value, app.sound.isSilent.value]).toEqual([[], false, false]);
        }),
        { numRuns: sized(30, 1000) },
      );
    },
  );
});

describe.each(['poki', 'crazygames'])('%s', (edition) => {
  it('hears of the first move and of each stop, and gets a break only on the way into the next round', async () => {
    const { app, rounds, calls } = await visit(edition);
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
    const { app, spy, rounds, press, status } = await visit(edition);
    await rounds('ready playing won menu ready');
    spy.ad.start();
    await settle(30_000);
    press('quit');
    expect([status(), app.sound.isSilent.value, app.pauses.has('quit-question')]).toEqual(['paused', true, false]);
    spy.ad.end();
    await settle();
    expect([status(), app.sound.isSilent.value]).toEqual(['ready', false]);
  });

  it('hears of a stop where a level or a life ends within a round, and gets no break there', async () => {
    const { app, rounds, calls } = await visit(edition);
    await rounds('ready playing');
    app.round.isBetweenLevels.value = true;
    expect(calls()).toBe('init loaded start stop');
    app.round.isBetweenLevels.value = false;
    expect(calls()).toBe('init loaded start stop start');
  });

  it('keeps the player out of play while an ad may still start', async () => {
    const { app, rounds, press, status } = await visit(edition);
    await rounds('ready playing won menu ready');
    await settle(25_000);
    app.navigation.resume();
    press('quit');
    expect([status(), app.pauses.has('quit-question')]).toEqual(['paused', false]);
  });

  it('is silent from the moment that its rules name', async () => {
    const { app, spy, rounds } = await visit(edition);
    await rounds('ready playing won menu ready');
    const isSilent = () => app.sound.isSilent.value || app.pauses.anyBut('before-ad');
    expect(isSilent()).toBe(edition === 'poki');
    spy.ad.start();
    expect(isSilent()).toBe(true);
  });

  it('hears of later rounds after a request that never settles, and is asked again after a rest', async () => {
    const { rounds, calls } = await visit(edition);
    await rounds('ready playing won menu ready');
    await settle(AD_TIMEOUT_MS.toStart);
    await rounds('playing won menu ready playing won');
    expect(calls()).toBe('init loaded start stop ad start stop start stop');
    await settle(REST_AFTER_LOST_MS);
    await rounds('menu ready');
    expect(calls()).toMatch(/stop ad$/);
  });

  it('does not let the late answer to a lost request end the next break', async () => {
    const { spy, rounds, status } = await visit(edition);
    await rounds('ready playing won menu ready');
    const lost = spy.ad;
    await settle(AD_TIMEOUT_MS.toStart + REST_AFTER_LOST_MS);
    await rounds('playing won menu ready');
    lost.end();
    await settle();
    expect(status()).toBe('paused');
  });

  it('stops again if the ad of a lost request comes after all', async () => {
    const { app, spy, rounds, status } = await visit(edition);
    await rounds('ready playing won menu ready');
    await settle(AD_TIMEOUT_MS.toStart);
    await rounds('playing');
    expect(status()).toBe('playing');
    spy.ad.start();
    expect([status(), app.sound.isSilent.value]).toEqual(['paused', true]);
    spy.ad.end();
    await settle();
    expect([app.pauses.has('player'), app.sound.isSilent.value]).toEqual([true, false]);
  });

  it('has its own view of lost focus', async () => {
    const { app, rounds, spy } = await visit(edition);
    await rounds('ready playing');
    app.round.pause('lost-focus');
    expect(spy.calls.at(-1)).toBe(edition === 'poki' ? 'stop' : 'start');
  });
});

it('Poki is told that the game has loaded even when it rejects', async () => {
  expect((await visit('poki', 'rejects')).calls()).toBe('init loaded');
});

describe('CrazyGames', () => {
  it('ends a break on an error, silences the game, and is cheered with', async () => {
    const { app, spy, rounds, status } = await visit('crazygames');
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
});
