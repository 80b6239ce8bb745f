import type { App } from '../app/app';
import type { Site } from '../app/ports';
import { attachBackButton } from './back-button';
import { askForLastingStorage } from './lasting-storage';
import { keepOffline } from './offline';

/** What the game does only where it has a tab to itself. In a frame, the history and the storage are the host's affair. */
export function attachOwnTab(app: App, site: Site, afterFirstScene: Promise<unknown>): void {
  if (import.meta.env.PROD) void keepOffline(app, site, afterFirstScene);
  attachBackButton(app);
  askForLastingStorage(app.saves);
}
