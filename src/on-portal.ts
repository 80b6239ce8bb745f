// The wiring of the portals' editions. The build leaves it out of the standalone site.

import type { App } from './app/app';
import { ALL_BADGES } from './app/badges/all-badges';
import { isOffered } from './app/badges/progress';
import { PortalVisit } from './app/host/portal-visit';
import type { Host } from './app/ports';
import { brandOneGame } from './one-game';

import { connectPortal } from './platform/portals/connect';
import './platform/portals/poki.css';
import { fitSmallFrames } from './platform/portals/fit-small-frames';
import { holdFramesWhile } from './platform/portals/hold-frames';
import './platform/portals/hold-frames.css';
import { GAMES } from './games';
import { HIDDEN_ON_YOUTUBE } from './platform/portals/youtube';
import { portalScore } from './scenes/host/portal-score';
import { saveNews } from './scenes/host/save-news';

/** Undefined for a portal without an SDK. */
export function visitPortal(app: App, host: Host): PortalVisit | undefined {
  const { hosting } = app;
  brandOneGame(app);
  if (import.meta.env.EDITION === 'youtube') {
    hosting.set({ hide: [...(hosting.wishes.hide ?? []), ...HIDDEN_ON_YOUTUBE] });
    holdFramesWhile(() => app.pauses.has('host'));
  }
  hosting.set({ badgeTotal: ALL_BADGES.filter((badge) => isOffered(hosting, badge)).length });
  if (import.meta.env.EDITION === 'itch') return undefined;
  // Less the strip of poki.css.
  fitSmallFrames(import.meta.env.EDITION === 'poki' && matchMedia('(pointer: coarse)').matches ? 64 : 0);
  return new PortalVisit(app, host, connectPortal(), saveNews(app), () => portalScore(GAMES, app.saves));
}
