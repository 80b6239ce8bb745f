import { effect, signal } from '@preact/signals';
import type { App } from '../app/app';
import type { Site } from '../app/ports';

/**
 * Lets the standalone site play offline. A new version is taken up only where the player loses nothing by a reload.
 * A first visit downloads the whole game for this, and so waits for `afterFirstScene`.
 */
export async function keepOffline(
  { pauses, navigation, input }: Pick<App, 'pauses' | 'navigation' | 'input'>,
  site: Site,
  afterFirstScene: Promise<unknown>,
): Promise<void> {
  if (!location.protocol.startsWith('http')) return;
  try {
    const { serviceWorker } = navigator;
    const isOutdated = signal(false);
    const compare = async (): Promise<void> => {
      isOutdated.value = serviceWorker.controller !== null && (await site.hasNewVersion());
    };
    serviceWorker.addEventListener('controllerchange', compare);
    // A new worker may have taken over while this page was still loading.
    void compare();
    effect(() => {
      const isUnwatched = pauses.has('hidden-tab') && navigation.route.value?.scene === 'menu';
      if (isOutdated.value && (isUnwatched || input.gestures.value === 0)) location.reload();
    });
    // Added here and not in index.html: from a file or a sandbox it cannot be fetched, which logs an error.
    document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: 'manifest.json' }));
    if (!serviceWorker.controller) await afterFirstScene;
    const registration = await serviceWorker.register('sw.js');
    // Left to itself, the browser looks for a new version only some time after the load.
    if (registration.active) await registration.update();
  } catch {
    // Plain http, a private window or the site's policy: the game then needs the network, as any page does.
  }
}
