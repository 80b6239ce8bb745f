import { batch, computed, effect, untracked } from '@preact/signals';
import type { App } from '../app';
import type { GameOffer } from '../navigation/choice';
import type { Host } from '../ports';
import type { HostMessage, RoundRequest } from './messages';
import { readMessage } from './read-message';

/** Lets the page around the game steer it, and tells that page what happens. Call it once the game can be played. */
export function linkHost(app: App, host: Host, games: readonly GameOffer[]): void {
  const { pauses, selection, navigation } = app;

  function start({ game: id, mode, difficulty, level, seed, daily }: RoundRequest): void {
    const game = games.find((offer) => offer.id === id);
    if (!game) return;
    const first = selection.firstChoiceIn(game, mode, difficulty);
    batch(() => {
      pauses.remove('host', 'quit-question');
      selection.replace({ ...first, level: level ?? first.level });
      app.seeds.fromHost = seed;
      if (daily) navigation.playDaily(game, daily);
      else navigation.play();
    });
  }

  function resume(): void {
    if (!pauses.any.value) return;
    // The click on the page's own button took the focus, and a round must not run without its keys.
    host.takeFocus();
    if (pauses.has('host')) pauses.remove('host', 'lost-focus');
    else navigation.resume();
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
        pauses.add('host');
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
  reportBadges(app, host);
  host.listen((data) => {
    const message = readMessage(data, games);
    if (typeof message === 'string') host.send({ type: 'error', message });
    else obey(message);
  });
}

function reportRounds({ events }: Pick<App, 'events'>, host: Host): void {
  events.listen(
    ({ round, ...happening }) => {
      if (happening.type === 'started') host.send({ type: 'start', ...round });
      if (happening.type === 'scored') host.send({ type: 'score', game: round.game, score: happening.score });
      if (happening.type === 'ended') host.send({ ...round, ...happening, type: 'end' });
    },
    // The messages name the mode, and a host decides for itself what Practice is worth.
    { wantsPractice: true },
  );
}

function reportBadges({ events }: Pick<App, 'events'>, host: Host): void {
  let told = 0;
  events.badges.subscribe((ids) => {
    for (const id of ids.slice(told)) host.send({ type: 'badge', id });
    told = ids.length;
  });
}

/** `pause` and `resume` always take turns, so that a page can keep one button in step with them. */
function reportPauses({ round, pauses }: Pick<App, 'round' | 'pauses'>, host: Host): void {
  const isPaused = computed(() => round.isPaused.value || pauses.has('host'));
  let wasPaused = false;
  effect(() => {
    if (isPaused.value === wasPaused) return;
    wasPaused = isPaused.value;
    untracked(() => host.send({ type: wasPaused ? 'pause' : 'resume' }));
  });
}
