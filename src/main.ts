import { placeToReturnTo } from './app/navigation/returning';
import { showTooOld } from './platform/too-old';
import 'virtual:font.css';
import { h } from 'preact';
import { type App, createApp } from './app/app';
import { Notices } from './app/feedback/notices';
import type { Opening } from './app/host/opening';
import { mapPart } from './app/loading/part';
import { whenSet } from './app/loading/when-set';
import { isPlayable, lastLevelOf, modeOf } from './app/navigation/choice';
import { asksForHostSaves, type Launch, namesRound, readLaunch } from './app/navigation/launch';
import type { Speaker } from './app/ports';

import { AWAITED_STORE, Saves } from './app/saves/saves';
import { Preferences } from './app/settings/preferences';
import { GAMES } from './games';
import { visitPortal } from './on-portal';
import { browserStore } from './platform/browser-store';
import { openSite } from './platform/chunks/browser-site';
import { followDevice } from './platform/device-settings';
import { FrameHost, isInFrame } from './platform/frame-host';
import { FrameLoop } from './platform/frames/frame-loop';
import { frameGapMs, wakeOnChanges } from './platform/frames/frame-rate';
import { attachIncomingFiles } from './platform/incoming-files';
import { attachDevices } from './platform/input/devices';
import type { GameManifest } from './scenes/common/manifest';
import { ENGINE } from './scenes/common/parts';
import { goodbyeRoute } from './scenes/goodbye/goodbye';
import { menuRoute } from './scenes/menu/menu';
import { Overlays } from './scenes/pages/overlays';
import { fromTheme } from './theme/look';
import { THEMES } from './theme/packs';
import { followLanguageAndTheme } from './ui/language-and-theme';
import { mountShell } from './ui/shell';

async function start(): Promise<void> {
  const host = new FrameHost();
  const site = openSite();
  let speaker: Speaker | undefined;
  const notices = new Notices();
  // A shared daily result names its day after the `#`.
  const query = `${location.search}&${/^#(daily=.*)/.exec(location.hash)?.[1] ?? ''}&${site.resumedAddress ?? ''}`;
  const saves = new Saves(
    import.meta.env.EDITION === 'youtube' || asksForHostSaves(query) ? AWAITED_STORE : browserStore,
    notices,
  );
  const preferences = new Preferences(saves);
  const readAddress = (): Launch<GameManifest> =>
    readLaunch(query, {
      games: GAMES,
      themes: THEMES,
      difficulty: preferences.settings.difficulty,
      lastLevel: (game, mode) => lastLevelOf(saves, game, mode),
    });
  const launch = readAddress();
  if (launch.wrong.length > 0) {
    notices.post({ code: 'wrong-address', wrong: launch.wrong });
    console.warn(`Trio Arcade does not understand ${launch.wrong.join(', ')}`);
  }
  followDevice(preferences);
  preferences.setForVisit({ language: launch.language, theme: launch.theme, muted: launch.muted });

  const app: App = createApp({
    saves,
    preferences,
    notices,
    games: GAMES,
    choice: launch.choice,
    seed: launch.seed,
    ports: {
      frames: new FrameLoop({
        frameGapMs: (idleMs) => frameGapMs(app, idleMs),
        poll: (nowMs) => gamepads.poll(nowMs),
        pollGapMs: () => gamepads.pollGapMs,
      }),
      speaker: { play: (name, pitch) => speaker?.play(name, pitch) },
      host,
      site,
      rumble: (sound) => gamepads.rumble(fromTheme('rumbles', sound)),
      newSeed: () => Math.floor(Math.random() * 2 ** 31),
    },
    routes: {
      menu: () => menuRoute(app, launch.games),
      goodbye: () => goodbyeRoute(app),
      round({ game, mode, difficulty }, how) {
        const manifest = modeOf(GAMES.find(({ id }) => id === game) ?? GAMES[0], mode);
        const view = (!how.continues && manifest.viewFor?.(app)) || manifest.view;
        return mapPart(view, (routes) => () => routes.start(app, difficulty, how) ?? menuRoute(app, launch.games));
      },
    },
  });

  const portal = visitPortal(app, host);
  function followSave(): void {
    if (namesRound(query)) return;
    app.selection.follow(placeToReturnTo(app, launch.games, launch.game));
  }
  /** False where the address names none. A broken maze opens the menu, which says what is wrong with it. */
  function openRound(): boolean {
    const { mode, level } = app.selection.choice.peek();
    if (launch.skipsMenu && launch.daily) app.navigation.playDaily(launch.game, launch.daily);
    else if (launch.skipsMenu && isPlayable(modeOf(launch.game, mode), level)) app.navigation.play();
    else return false;
    return true;
  }
  followSave();
  // It comes when another tab has saved something.
  window.addEventListener('storage', () => saves.refresh());

  const gamepads = attachDevices(app);
  wakeOnChanges(app);

  await portal?.welcome;
  await followLanguageAndTheme(app);
  mountShell(app, h(Overlays, { games: GAMES, offered: launch.games }));
  function openAgain(): boolean {
    app.selection.replace(readAddress().choice);
    followSave();
    return openRound();
  }
  if (portal) portal.open(openAgain, Boolean(launch.daily || location.hash));
  else if (!openRound()) app.navigation.openMenu();
  const opening: Opening = {
    route: await whenSet(app.navigation.route),
    choice: app.selection.choice.peek(),
    openAgain,
  };
  // Every screen wants the largest file next, so the line need not wait for the first paint.
  ENGINE.load().catch(() => undefined);
  if (launch.daily && !launch.skipsMenu) app.navigation.openDaily(launch.daily);

  if (import.meta.env.EDITION !== 'youtube') attachIncomingFiles(app);
  // The first screen can be used without any of these.
  const later = <T>(load: () => Promise<T>, onLoaded: (loaded: T) => void): unknown =>
    app.loader.request({ load, onLoaded });
  later(
    () => import('./platform/services'),
    (loaded) => {
      speaker = loaded.startServices(app, () => import('./ui/whole-font'));
    },
  );
  if (isInFrame())
    later(
      () => import('./embedded'),
      ({ startEmbedded }) => startEmbedded(app, host, opening),
    );
  if (import.meta.env.EDITION === 'web' && !isInFrame())
    later(
      () => import('./platform/own-tab'),
      ({ attachOwnTab }) => attachOwnTab(app, site, whenSet(ENGINE)),
    );
}

start().catch(showTooOld);
