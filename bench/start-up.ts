import type { Browser, CDPSession, Page } from '@playwright/test';
import { medians, RENDERERS, ratio, withBrowser, withPage } from './lab';

const RUNS = 5;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

/** Runs in the page. Notes the end of the first frame with the menu in it, and of the first with a round that can be played. */
function watchStart(pressesPlay: boolean): void {
  const page = (): DOMStringMap => document.documentElement.dataset;
  const painted = (isThere: () => boolean): Promise<number> =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isThere()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  const menu = painted(() => page().scene === 'menu' && document.activeElement !== document.body);
  window.started = pressesPlay ? painted(() => page().status === 'ready') : menu;
  if (pressesPlay) menu.then(() => (document.activeElement as HTMLElement).click());
}

export async function startOnSlowLine(
  page: Page,
  devTools: CDPSession,
  url: string,
  pressesPlay: boolean,
): Promise<number> {
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_LINE);
  await page.addInitScript(watchStart, pressesPlay);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(() => window.started);
}

function timeStart(browser: Browser, url: string, pressesPlay: boolean): Promise<number> {
  return withPage(browser, (page, devTools) => startOnSlowLine(page, devTools, url, pressesPlay));
}

export async function printStartUp(url: string): Promise<void> {
  for (const renderer of RENDERERS) {
    for (const pressesPlay of [false, true]) {
      const { game, other } = await withBrowser(renderer, (browser) =>
        medians(RUNS, {
          game: () => timeStart(browser, `${url}game/`, pressesPlay),
          other: () => timeStart(browser, `${url}other/`, pressesPlay),
        }),
      );
      console.log(
        `${pressesPlay ? 'First playable frame' : 'Usable menu'} at 1.6 Mbit/s and 150 ms, ${renderer}: ${game.toFixed(0)} ms; other build ${other.toFixed(0)} ms, ratio ${ratio(game, other)}`,
      );
    }
  }
}
