import { effect, untracked } from '@preact/signals';
import { h } from 'preact';
import { App } from './app/app';
import { isPlayable } from './app/choice';
import { linkHost } from './app/host-link';
import { readLaunch } from './app/launch';
import { Notices } from './app/notices';
import { linkPortal } from './app/portal-link';
import { Preferences } from './app/preferences';
import { watchForRescue } from './app/rescue';
import { Saves } from './app/saves';
import { GameEvents } from './engine/phaser';
import { createStage, switchScene } from './engine/stage';
import { keepArtLoaded } from './engine/textures';
import { GAMES } from './games';
import { afterPaint } from './platform/after-paint';
import { browserStore } from './platform/browser-store';
import { followDevice } from './platform/device-settings';
import { FrameHost } from './platform/frame-host';
import { attachDevices } from './platform/input/devices';
import { keepOffline } from './platform/offline';
import { attachParcels } from './platform/parcels';
import { connectPortal } from './platform/portals/connect';
import { followApp } from './platform/sound/follow-app';
import { Synth } from './platform/sound/synth';
import { GoodbyeScene } from './scenes/goodbye/goodbye-scene';
import { MenuScene } from './scenes/menu/menu-scene';
import { Pages } from './scenes/pages/pages';
import { fromTheme, hasPictures, THEMES } from './theme/look';
import { elementById } from './ui/mount';
import { mountShell } from './ui/shell';

/** The menu can be used without pictures, so they wait until it is on the screen. */
function showPicturesLater(): void {
  hasPictures.value = false;
  afterPaint(() => {
    hasPictures.value = true;
    void keepArtLoaded();
  });
}

async function start(): Promise<void> {
  const host = new FrameHost();
  const speaker = new Synth();
  const notices = new Notices();
  const saves = new Saves(browserStore, notices);
  const preferences = new Preferences(saves);
  const launch = readLaunch(location.search, {
    games: GAMES,
    themes: THEMES,
    difficulty: preferences.all.value.difficulty,
    lastLevel: (game) => saves.lastLevel(game),
  });
  if (launch.wrong.length > 0) {
    notices.post({ code: 'wrong-address', wrong: launch.wrong });
    console.warn(`Trio Arcade does not understand ${launch.wrong.join(', ')}`);
  }
  followDevice(preferences);
  preferences.setForVisit({ language: launch.language, theme: launch.theme, muted: launch.muted });

  const app = new App(launch, saves, preferences, notices, {
    speaker,
    host,
    rumble: (sound) => gamepads.rumble(fromTheme('rumbles', sound)),
    newSeed: () => Math.floor(Math.random() * 2 ** 31),
  });
  followApp(speaker, app);
  mountShell(app, h(Pages, { games: GAMES, offered: launch.games }));
  const gamepads = attachDevices(app);

  // A broken maze opens the menu, which says what is wrong with it.
  const skipsMenu = launch.skipsMenu && isPlayable(launch.game, launch.choice);
  const [game] = await Promise.all([createStage(elementById('stage')), skipsMenu && keepArtLoaded()]);
  const scenes = [
    new MenuScene(app, launch.games),
    new GoodbyeScene(app),
    ...GAMES.flatMap((entry) => entry.createScenes(app)),
  ];
  for (const scene of scenes) game.scene.add(scene.sys.settings.key, scene);
  // The player cannot see the round until the browser gives the context back.
  game.canvas.addEventListener('webglcontextlost', () => app.pause('lost-focus'));
  const rescue = watchForRescue(app);
  game.events.on(GameEvents.PRE_STEP, (timeMs: number) => {
    gamepads.poll(timeMs);
    rescue(timeMs);
    speaker.advance();
  });

  if (skipsMenu) app.play();
  else showPicturesLater();
  effect(() => {
    const { scene, data } = app.route.value;
    untracked(() => switchScene(game, scene, data));
  });
  elementById('loading').remove();
  attachParcels(app);
  linkHost(app, host, GAMES);
  void linkPortal(app, host, connectPortal());
  if (import.meta.env.PROD && import.meta.env.EDITION === 'web') void keepOffline(app);
}

void start();
