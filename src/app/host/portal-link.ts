import { effect, signal, untracked } from '@preact/signals';
import type { App } from '../app';
import type { Host, Portal } from '../ports';
import { moveSaves } from '../saves/import-save';
import { beginBreak, endBreak } from './breaks';

/** How long the player waits for an ad that neither starts nor is called off, and for one that never ends. */
export const AD_PATIENCE_MS = { toStart: 5000, toEnd: 90_000 };

/** Whatever a portal's code does, the game goes on. */
function attempt(call: () => unknown): void {
  void (async () => call())().catch(() => undefined);
}

/**
 * Keeps a portal informed, and gives it its ad breaks. Call it once the game can be played.
 * The game never waits for `connecting`: a portal that answers late is brought up to date then.
 */
export async function linkPortal(app: App, host: Host, connecting: Promise<Portal | undefined>): Promise<void> {
  const portal = await connecting.catch(() => undefined);
  if (!portal) return;
  attempt(() => portal.store && moveSaves(app.saves, portal.store));
  attempt(() =>
    portal.watchMute?.((isMuted) => {
      app.sound.isMutedByPortal.value = isMuted;
    }),
  );
  attempt(() => portal.loadingFinished());

  // While an ad request is open the SDK gets no other calls, even after we have stopped waiting for it.
  const isAdOpen = signal(false);
  let isPlaying = false;
  let isAdDue = false;
  effect(() => {
    const round = app.round.isReplay.value ? undefined : app.round.status.value;
    const isStopped = portal.ignoresLostFocus
      ? app.pauses.anyBut('lost-focus', 'hidden-tab', 'out-of-view')
      : app.pauses.any.value;
    if (isAdOpen.value) return;
    if (isPlaying !== (round === 'playing' && !isStopped)) {
      isPlaying = !isPlaying;
      isAdDue = true;
      attempt(() => (isPlaying ? portal.gameplayStart() : portal.gameplayStop()));
    }
    if (round !== 'ready' || !isAdDue) return;
    isAdDue = false;
    isAdOpen.value = true;
    void untracked(() => adBreak(app, host, portal)).then(() => {
      isAdOpen.value = false;
    });
  });
  app.events.listen(({ type }) => type === 'record-broken' && !isAdOpen.value && attempt(() => portal.celebrate?.()));
}

/** Holds the game from the request until the ad is over, or until waiting for it makes no more sense. */
async function adBreak(app: App, host: Host, portal: Portal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isOver = false;
  function release(): void {
    clearTimeout(timer);
    endBreak(app, host);
  }
  function hold(patienceMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(release, patienceMs);
    beginBreak(app);
  }
  hold(AD_PATIENCE_MS.toStart);
  try {
    await portal.showAd(() => isOver || hold(AD_PATIENCE_MS.toEnd));
  } catch {
    // No ad, then.
  }
  isOver = true;
  release();
}
