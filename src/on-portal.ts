// The wiring of the editions for portals with an SDK. The build leaves it out of the others.
import type { App } from './app/app';
import { PortalVisit } from './app/host/portal-visit';
import type { Host } from './app/ports';
import { connectPortal } from './platform/portals/connect';
import './platform/portals/poki.css';
import { fitSmallFrames } from './platform/portals/fit-small-frames';
import { holdFramesWhile } from './platform/portals/hold-frames';
import './platform/portals/hold-frames.css';
import { HIDDEN_ON_YOUTUBE } from './platform/portals/youtube';
import { saveNews } from './scenes/host/save-news';

export function visitPortal(app: App, host: Host): PortalVisit | undefined {
  // The strip of poki.css.
  fitSmallFrames(import.meta.env.EDITION === 'poki' && matchMedia('(pointer: coarse)').matches ? 64 : 0);
  if (import.meta.env.EDITION === 'youtube') {
    app.hosting.set({ hide: [...(app.hosting.wishes.hide ?? []), ...HIDDEN_ON_YOUTUBE] });
    holdFramesWhile(() => app.pauses.has('host'));
  }
  return new PortalVisit(app, host, connectPortal(), saveNews(app));
}
