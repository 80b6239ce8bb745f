import { PORTALS } from '../../../build/editions';
import { STAND_INS } from '../../support/portal-sdks';
import { siteUrl } from './hosts';

/** Opens a portal's build. Nothing leaves the browser: the SDK's address gets a stand-in, and any other fails. */
export async function openPortal(page, portal, { site = portal, query = '', mood = 'well', ...portalSays } = {}) {
  const body = `{
    const __name = (value) => value;
    const { spy, globals } = (${STAND_INS[portal]})('${mood}', ${JSON.stringify(portalSays)});
    Object.assign(window, globals, { spy });
  }`;
  await page.context().unrouteAll();
  await page.context().route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => {
      if (route.request().url() !== PORTALS[portal].sdk) return route.abort();
      return mood === 'never arrives' ? undefined : route.fulfill({ body, contentType: 'text/javascript' });
    },
  );
  await page.goto(siteUrl(`${site}/${query}`), { waitUntil: 'commit' });
}

export const callsTo = (page) => page.evaluate(() => [...window.spy.calls, ...window.spy.faults].join(' '));
