import { App } from '../../src/app/app';
import { Notices } from '../../src/app/notices';
import { Saves } from '../../src/app/saves';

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
export function testApp() {
  const sent = [];
  const host = {
    send: (message) => sent.push(message),
    listen: (listener) => Object.assign(host, { post: listener }),
    takeFocus: () => undefined,
  };
  const notices = new Notices();
  const start = {
    choice: { game: 'pacman', mode: 'time-trial', difficulty: 'normal', level: 1 },
    language: 'en',
    muted: false,
  };
  const ports = {
    speaker: { play: () => undefined },
    host,
    newSeed: () => 1,
  };
  const app = new App(start, new Saves(memoryStore(), notices), notices, ports);
  const press = (...actions) => app.input.press({ id: actions.join(), device: 'keyboard', actions });
  const report = (status, score = 0, timeMs = 0) => {
    app.standing.value = status && { status, score, timeMs };
  };
  return { app, host, sent, press, report };
}
