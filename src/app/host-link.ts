import { batch, computed, effect, untracked } from '@preact/signals';
import { isOver } from '../domain/core/rules';
import type { App, Standing } from './app';
import { firstChoice, type GameOffer } from './choice';
import type { HostMessage, RoundRequest } from './messages';
import type { Host } from './ports';
import { readMessage } from './read-message';

/** Lets the page around the game steer it, and tells that page what happens. Call it once the game can be played. */
export function linkHost(app: App, host: Host, games: readonly GameOffer[]): void {
  function start({ game: id, mode, difficulty, level, seed }: RoundRequest): void {
    const game = games.find((offer) => offer.id === id);
    if (!game) return;
    const first = firstChoice(game, difficulty ?? app.choice.value.difficulty, app.saves.lastLevel(id), mode);
    batch(() => {
      app.pauses.remove('host', 'quit-question');
      app.choice.value = { ...first, level: level ?? first.level };
      app.hostSeed = seed;
      app.play();
    });
  }

  function resume(): void {
    if (!app.pauses.any.value) return;
    // The click on the page's own button took the focus, and a round must not run without its keys.
    host.takeFocus();
    if (app.pauses.has('host')) app.pauses.remove('host', 'lost-focus');
    else app.resume();
  }

  function obey(message: HostMessage): void {
    switch (message.type) {
      case 'connect':
        host.send({ type: 'ready' });
        break;
      case 'start':
        start(message);
        break;
      case 'pause':
        app.pauses.add('host');
        break;
      case 'resume':
        resume();
        break;
      case 'mute':
        app.preferences.setForVisit({ muted: message.muted });
        break;
      case 'gamepad':
        app.input.padsNeedFocus = message.when === 'focused';
    }
  }

  reportRounds(app, host);
  reportPauses(app, host);
  host.listen((data) => {
    const message = readMessage(data, games);
    if (typeof message === 'string') host.send({ type: 'error', message });
    else obey(message);
  });
}

function reportRounds(app: App, host: Host): void {
  let last: Standing | undefined;
  app.standing.subscribe((standing) => {
    const before = last;
    last = standing;
    if (!standing || standing.status === 'ready' || app.showing.peek()) return;
    const { game, mode, difficulty } = app.choice.value;
    const { status, score, timeMs, replay = '' } = standing;
    if (before?.status === 'ready') host.send({ type: 'start', game, mode, difficulty });
    if (score !== before?.score) host.send({ type: 'score', game, score });
    if (isOver(status) && status !== before?.status) {
      host.send({ type: 'end', game, mode, difficulty, outcome: status, score, timeMs, replay });
    }
  });
}

/** `pause` and `resume` always take turns, so that a page can keep one button in step with them. */
function reportPauses(app: App, host: Host): void {
  const isPaused = computed(() => app.status.value === 'paused' || app.pauses.has('host'));
  let wasPaused = false;
  effect(() => {
    if (isPaused.value === wasPaused) return;
    wasPaused = isPaused.value;
    untracked(() => host.send({ type: wasPaused ? 'pause' : 'resume' }));
  });
}
