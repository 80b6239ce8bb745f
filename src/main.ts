import { effect, untracked } from '@preact/signals';
import { App } from './app/app';
import { isPlayable } from './app/choice';
import { linkHost } from './app/host-link';
import { detectLanguage } from './app/language';
import { readLaunch } from './app/launch';
import { Notices } from './app/notices';
import { linkPortal } from './app/portal-link';
import { Saves } from './app/saves';
import { GameEvents } from './engine/phaser';
import { createStage, switchScene } from './engine/stage';
import { loadArt } from './engine/textures';
import { GAMES } from './games';
import { browserStore } from './platform/browser-store';
import { FrameHost } from './platform/frame-host';
import { attachDevices } from './platform/input/devices';
import { keepOffline } from './platform/offline';
import { connectPortal } from './platform/portals/connect';
import { Synth } from './platform/synth';
import { GoodbyeScene } from './scenes/goodbye/goodbye-scene';
import { MenuScene } from './scenes/menu/menu-scene';
import { THEMES } from './theme/pictures';
import { elementById } from './ui/mount';
import { mountShell } from './ui/shell';

async function start(): Promise<void> {
  const host = new FrameHost();
  const speaker = new Synth();
  const notices = new Notices();
  const saves = new Saves(browserStore, notices);
  const { settings } = saves;
  const launch = readLaunch(location.search, {
    games: GAMES,
    themes: THEMES,
    difficulty: settings.difficulty ?? 'normal',
    lastLevel: (game) => saves.lastLevel(game),
  });
  if (launch.wrong.length > 0) notices.post({ code: 'wrong-address', wrong: launch.wrong });

  const language = launch.language ?? settings.language ?? detectLanguage(navigator.languages);
  const muted = launch.muted ?? settings.muted ?? false;
  const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);
  const app = new App({ ...launch, language, muted }, saves, notices, { speaker, host, newSeed });
  effect(() => speaker.setMuted(app.isSilent.value));
  effect(() => {
    if (app.input.gestures.value > 0) speaker.wake();
  });
  mountShell(app);
  const gamepads = attachDevices(app);

  const [game] = await Promise.all([createStage(elementById('stage')), loadArt()]);
  const scenes = [
    new MenuScene(app, launch.games),
    new GoodbyeScene(app),
    ...GAMES.map((entry) => entry.createScene(app)),
  ];
  for (const scene of scenes) game.scene.add(scene.sys.settings.key, scene);
  game.events.on(GameEvents.PRE_STEP, (timeMs: number) => gamepads.poll(timeMs));

  // A broken maze opens the menu, which says what is wrong with it.
  if (launch.skipsMenu && isPlayable(launch.game, launch.choice)) app.play();
  effect(() => {
    const { scene } = app.route.value;
    untracked(() => switchScene(game, scene));
  });
  linkHost(app, host, GAMES);
  void linkPortal(app, host, connectPortal());
  if (import.meta.env.PROD && import.meta.env.EDITION === 'web') void keepOffline(app);
}

void start();
