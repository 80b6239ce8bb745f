import { createApp } from '../../src/app/app';
import { Notices } from '../../src/app/feedback/notices';
import { Saves } from '../../src/app/saves/saves';
import { Preferences } from '../../src/app/settings/preferences';

export function memoryStore(items = {}) {
  return {
    items,
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => {
      items[key] = value;
    },
  };
}

/** It refuses a text that is longer than its `limit`, which can be changed. */
export function limitedStore(limit) {
  const store = { ...memoryStore(), limit };
  store.setItem = (key, value) => {
    if (value.length > store.limit) throw new DOMException('Full', 'QuotaExceededError');
    store.items[key] = value;
  };
  return store;
}

/** A screen that shows nothing. */
export const emptyRoute = (scene) => ({ scene, enter: () => () => undefined });

/**
 * An app with no browser around it. `sent` collects its messages to the host, and `report` stands in for a game's
 * scene. Unless `roundPart` says otherwise, every game has loaded.
 */
export function testApp(
  store = memoryStore(),
  {
    games = [],
    site = { hasNewVersion: async () => false, reload: () => undefined },
    roundPart = ({ game }) => ({ value: () => emptyRoute(game) }),
  } = {},
) {
  const sent = [];
  const rumbles = [];
  const host = {
    send: (message) => sent.push(message),
    listen: (listener) => Object.assign(host, { post: listener }),
    takeFocus: () => undefined,
  };
  const notices = new Notices();
  const saves = new Saves(store, notices);
  const app = createApp({
    saves,
    preferences: new Preferences(saves),
    notices,
    games,
    choice: { game: 'pacman', mode: 'time-trial', difficulty: 'normal', level: 1 },
    ports: { site, speaker: { play: () => undefined }, host, rumble: (sound) => rumbles.push(sound), newSeed: () => 1 },
    routes: { menu: () => emptyRoute('menu'), goodbye: () => emptyRoute('goodbye'), round: roundPart },
  });
  const { round } = app;
  const press = (...actions) => app.input.press({ id: actions.join(), device: 'keyboard', actions });
  const report = (status, score = 0, timeMs = 0) => {
    if (!status) return round.leave();
    const { game, mode, difficulty } = app.selection.choice.value;
    if (status === 'ready' || !round.info.value) round.begin({ name: { game, mode, difficulty }, kind: 'play' });
    round.report({ status, score, timeMs, replay: 'the code' });
  };
  /** As the page's `data-status` gives it. */
  const status = () => (round.isPaused.value ? 'paused' : round.status.value);
  return { app, host, sent, rumbles, press, report, status };
}
