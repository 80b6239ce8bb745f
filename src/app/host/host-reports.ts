import { computed, effect, untracked } from '@preact/signals';
import type { App } from '../app';
import type { Host } from '../ports';

/** Tells the page around the game what happens in it. */
export function reportTo(host: Host, app: Pick<App, 'events' | 'round' | 'pauses'>): void {
  reportRounds(app, host);
  reportPauses(app, host);
  reportBadges(app, host);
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
