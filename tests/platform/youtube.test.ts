import { describe, expect, it } from 'vitest';
import { QUEST_SCORES } from '../../src/app/dice-duel/quest.slots';
import { RETRY_MS } from '../../src/app/host/cloud-saves';
import { addMarks, STAR } from '../../src/app/pacman/journey/progress';
import { OWN_MAZES } from '../../src/app/pacman/mazes.slots';
import { writeSave } from '../../src/app/saves/save-format';
import { settle, useFakePage, visit } from '../support/portal-visits';

useFakePage();

const TWO_STARS = writeSave({ records: { 'pacman/journey/1': STAR.cleared | STAR.quick } });
const clearLevel2 = ({ saves }) => addMarks(saves, 2, STAR.cleared);
const recordsOn = (spy) => Object.keys(JSON.parse(spy.save).records).sort();
const BOTH_LEVELS = ['pacman/journey/1', 'pacman/journey/2'];

it('a new player lands in play, and one with a save in the menu, in YouTube’s language', async () => {
  expect((await visit('youtube')).scene()).toBe('pacman');
  const { app, scene, calls } = await visit('youtube', 'well', { save: TWO_STARS, language: 'es-419' });
  expect([scene(), calls(), app.preferences.settings.language]).toEqual(['menu', 'init loaded', 'es']);
});

it('YouTube’s mute outranks the game’s setting', async () => {
  const { app, spy } = await visit('youtube', 'well', { isAudioEnabled: false });
  app.preferences.set({ muted: false });
  expect(app.sound.isSilent.value).toBe(true);
  spy.enableAudio(true);
  expect(app.sound.isSilent.value).toBe(false);
});

it('a pause shuts out input until YouTube ends it, and the round then waits for the player', async () => {
  const { app, spy, rounds, press, status } = await visit('youtube');
  await rounds('ready playing');
  spy.pause();
  press('pause');
  expect([status(), app.pauses.has('player')]).toEqual(['paused', false]);
  spy.resume();
  expect(status()).toBe('paused');
  app.navigation.resume();
  expect(status()).toBe('playing');
});

it('an ad comes between rounds, and its end does not end a pause', async () => {
  const { spy, rounds, calls, status } = await visit('youtube');
  await rounds('ready playing won menu ready');
  expect([calls(), status()]).toEqual(['init loaded ad', 'paused']);
  spy.pause();
  spy.ad.end();
  await settle();
  expect(status()).toBe('paused');
  spy.resume();
  expect(status()).toBe('ready');
});

describe('the save', () => {
  it('is not written until it has been read, however often that fails, and loses nothing meanwhile', async () => {
    const { app, spy, news } = await visit('youtube', 'rejects', { save: TWO_STARS });
    clearLevel2(app);
    await settle(3 * RETRY_MS);
    expect([spy.save, news, spy.scores]).toEqual([TWO_STARS, ['late'], []]);
    spy.isOffline = false;
    await settle(RETRY_MS);
    expect([recordsOn(spy), spy.faults, spy.scores]).toEqual([BOTH_LEVELS, [], [3]]);
  });

  it('is sent again after a failure, but not during a pause, and the player is told once', async () => {
    const { app, spy, news } = await visit('youtube', 'well', { save: TWO_STARS });
    spy.isOffline = true;
    clearLevel2(app);
    await settle(3 * RETRY_MS);
    spy.isOffline = false;
    spy.pause();
    await settle(3 * RETRY_MS);
    expect(spy.save).toBe(TWO_STARS);
    spy.resume();
    await settle(RETRY_MS);
    expect([recordsOn(spy), news]).toEqual([BOTH_LEVELS, ['failed']]);
  });

  it('stays under the cap', async () => {
    const { app, spy, news } = await visit('youtube', 'well', { save: TWO_STARS });
    app.saves.entry(OWN_MAZES, 'a').set('€'.repeat(1_100_000));
    await settle();
    expect([spy.save, spy.faults, news]).toEqual([TWO_STARS, [], ['refused 3 mazes']]);
  });

  it('of a newer version is left alone', async () => {
    const { app, spy } = await visit('youtube', 'well', { save: '{"version":2}' });
    clearLevel2(app);
    await settle();
    expect([spy.save, app.notices.showing.value]).toEqual(['{"version":2}', [{ code: 'save-newer' }]]);
  });

  it('keeps what can be read of a damaged one, and the original', async () => {
    const save = TWO_STARS.slice(0, -1);
    const { app, spy } = await visit('youtube', 'well', { save });
    clearLevel2(app);
    await settle();
    expect([recordsOn(spy), JSON.parse(spy.save).notes.damaged]).toEqual([BOTH_LEVELS, save]);
  });
});

it('the score is the stars in the save, and for DiceDuel alone the best Quest', async () => {
  const all = await visit('youtube', 'well', { save: TWO_STARS });
  clearLevel2(all.app);
  clearLevel2(all.app);
  expect(all.spy.scores).toEqual([2, 3]);
  const { app, spy } = await visit('youtube', 'well', { games: ['dice-duel'] });
  app.saves.entry(QUEST_SCORES, 'fox/easy').set(300);
  app.saves.entry(QUEST_SCORES, 'owl/easy').set(200);
  expect(spy.scores).toEqual([300]);
});
