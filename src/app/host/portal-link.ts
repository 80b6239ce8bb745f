import { computed, effect, untracked } from '@preact/signals';
import type { App } from '../app';
import type { Host, Portal } from '../ports';
import { attempt } from './attempt';
import { PortalAds } from './portal-ads';

/** `scoreInSave` reads the save, since the best score that was sent must agree with it. */
function reportScore({ saves }: App, portal: Portal, scoreInSave: () => number): void {
  let sent = 0;
  computed(() => (saves.isStored ? scoreInSave() : 0)).subscribe((score) => {
    if (score <= sent) return;
    sent = score;
    void attempt(() => portal.sendScore?.(score));
  });
}

/** Keeps a portal informed, and gives it its ad breaks. Call it once the game can be played. */
export function linkPortal(app: App, host: Host, portal: Portal, scoreInSave: () => number): void {
  const { round, pauses } = app;
  void attempt(() => portal.loadingFinished());

  if (portal.sendScore) reportScore(app, portal, scoreInSave);

  const ads = new PortalAds(app, host, portal);
  let isPlaying = false;
  let isAdDue = false;
  effect(() => {
    const status = round.isReplay.value ? undefined : round.status.value;
    const isPaused = portal.ignoresLostFocus
      ? pauses.anyBut('lost-focus', 'hidden-tab', 'out-of-view')
      : pauses.any.value;
    const isInPlay = status === 'playing' && !isPaused && !round.isBetweenLevels.value;
    if (ads.isOpen.value) return;
    if (isPlaying !== isInPlay) {
      isPlaying = isInPlay;
      isAdDue = true;
      void attempt(() => (isInPlay ? portal.gameplayStart?.() : portal.gameplayStop?.()));
    }
    if (status !== 'ready' || !isAdDue || pauses.has('host')) return;
    isAdDue = false;
    void untracked(() => ads.request());
  });
  app.events.listen(({ type }) => type === 'record-broken' && !ads.isOpen.value && attempt(() => portal.celebrate?.()));
}
