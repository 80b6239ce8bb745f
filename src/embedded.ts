// The wiring of a game in a frame, which no other visitor downloads.
import type { App } from './app/app';
import type { Opening } from './app/host/opening';
import type { Host } from './app/ports';
import { GAMES } from './games';
import { linkHostPage } from './platform/host-page';
import { attachFrame } from './platform/in-frame';
import { saySaveIsLate } from './scenes/host/late-save';

export function startEmbedded(app: App, host: Host, opening: Opening): void {
  attachFrame(app);
  // YouTube speaks only through its SDK.
  if (import.meta.env.EDITION === 'youtube') return;
  linkHostPage(app, host, { games: GAMES, opening, saySaveIsLate: () => void saySaveIsLate(app) });
}
