import { App } from '../../src/app/app';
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

/** An app with no browser around it. `sent` collects its messages to the host, and `report` stands in for a game's scene. */
export function testApp(store = memoryStore()) {
  const sent = [];
  const rumbles = [];
  const host = {
    send: (message) => sent.push(message),
    listen: (listener) => Object.assign(host, { post: listener }),
    takeFocus: () => undefined,
  };
  const notices = new Notices();
  const start = {
    choice: { game: 'pacman', mode: 'time-trial', difficulty: 'normal', level: 1 },
  };
  const ports = {
    speaker: { play: () => undefined },
    host,
    rumble: (sound) => rumbles.push(sound),
    newSeed: () => 1,
  };
  const saves = new Saves(store, notices);
  const app = new App(start, saves, new Preferences(saves), notices, ports);
  const press = (...actions) => app.input.press({ id: actions.join(), device: 'keyboard', actions });
  const report = (status, score = 0, timeMs = 0) => {
    app.standing.value = status && { status, score, timeMs, replay: 'the code' };
  };
  return { app, host, sent, rumbles, press, report };
}
