// The wiring of the editions for portals with an SDK. The build leaves it out of the others.
import type { App } from './app/app';
import { PortalVisit } from './app/host/portal-visit';
import type { Host } from './app/ports';
import { connectPortal } from './platform/portals/connect';
import './platform/portals/poki.css';
import { saveNews } from './scenes/host/save-news';

export function visitPortal(app: App, host: Host): PortalVisit | undefined {
  return new PortalVisit(app, host, connectPortal(), saveNews(app));
}
