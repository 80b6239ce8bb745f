import { effect, signal } from '@preact/signals';
import type { App } from '../app/app';
import { isInFrame } from './frame-host';

const OWN_SCRIPT = document.currentScript?.getAttribute('src') ?? '';

/** The script's name holds a hash of its content. */
async function hasNewerPage(): Promise<boolean> {
  const page = await fetch('index.html');
  return page.ok && !(await page.text()).includes(OWN_SCRIPT);
}

/** Lets the standalone site play offline. A new version is taken up only where the player loses nothing by a reload. */
export async function keepOffline(app: App): Promise<void> {
  if (isInFrame() || !location.protocol.startsWith('http')) return;
  try {
    const { serviceWorker } = navigator;
    const isOutdated = signal(false);
    const compare = async (): Promise<void> => {
      isOutdated.value = serviceWorker.controller !== null && (await hasNewerPage().catch(() => false));
    };
    serviceWorker.addEventListener('controllerchange', compare);
    // A new worker may have taken over while this page was still loading.
    void compare();
    effect(() => {
      const isUnwatched = app.pauses.has('hidden-tab') && app.route.value.scene === 'menu';
      if (isOutdated.value && (isUnwatched || app.input.gestures.value === 0)) location.reload();
    });
    // Only now, since a manifest that cannot be fetched, as from a file or a sandbox, logs an error.
    document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: 'manifest.json' }));
    const registration = await serviceWorker.register('sw.js');
    // Left to itself, the browser looks for a new version only some time after the load.
    if (registration.active) await registration.update();
  } catch {
    // Plain http, a private window or the site's policy: the game then needs the network, as any page does.
  }
}
