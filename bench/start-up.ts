import type { Browser } from '@playwright/test';
import { median, RENDERERS, withBrowser, withPage } from './lab';

const RUNS = 21;
const TEN_MBIT = { offline: false, latency: 0, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/** From navigation to the end of the first frame in which the page has its scene, and to when it also has all its pictures. */
function timeStart(browser: Browser, url: string): Promise<{ shown: number; whole: number }> {
  return withPage(browser, async (page, devTools) => {
    await devTools.send('Network.enable');
    await devTools.send('Network.emulateNetworkConditions', TEN_MBIT);
    await page.addInitScript(() => {
      window.shown = new Promise((resolve) => {
        new MutationObserver(() => {
          const finish = () => setTimeout(() => resolve(performance.now()));
          // The baseline says so after it has drawn, and the menu before.
          if (document.documentElement.dataset.scene === 'baseline') finish();
          else requestAnimationFrame(finish);
        }).observe(document, { subtree: true, attributeFilter: ['data-scene'] });
      });
    });
    await page.goto(url, { waitUntil: 'commit' });
    return page.evaluate(async () => {
      const shown = await window.shown;
      while (document.querySelector('.maze-picture canvas:not([width])')) await new Promise(requestAnimationFrame);
      return { shown, whole: performance.now() };
    });
  });
}

export async function printStartUp(url: string): Promise<void> {
  for (const renderer of RENDERERS) {
    const times = { game: [], baseline: [] };
    await withBrowser(renderer, async (browser) => {
      for (let run = 0; run < RUNS; run++) {
        for (const [site, list] of Object.entries(times))
          list.push(await timeStart(browser, `${url}${site}/?mode=time-trial`));
      }
    });
    const [game, baseline] = [times.game, times.baseline].map((runs) => median(runs.map(({ shown }) => shown)));
    const whole = median(times.game.map((run) => run.whole));
    console.log(
      `Start at 10 Mbit/s, ${renderer}: menu ${game.toFixed(0)} ms, baseline ${baseline.toFixed(0)} ms, ratio ${(game / baseline).toFixed(2)}; all pictures ${whole.toFixed(0)} ms`,
    );
  }
}
