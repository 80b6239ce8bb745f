import type { App } from '../app/app';
import { attachBackButton } from './back-button';
import { askForLastingStorage } from './lasting-storage';

/** What the game does only where it has a tab to itself. In a frame, the history and the storage are the host's affair. */
export function attachOwnTab(app: App): void {
  attachBackButton(app);
  askForLastingStorage(app.saves);
}
