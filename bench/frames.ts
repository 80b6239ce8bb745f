import type { Browser } from '@playwright/test';
import { arcadeGame, openToPlay, type Presses, play } from './frame-player';
import { medians, metric, RENDERERS, ratio, withBrowser, withPage } from './lab';

const RUNS = 5;
const WARM_UP_FRAMES = 120;
const FRAMES = 400;

function scriptMsPerFrame(browser: Browser, url: string, presses: Presses): Promise<number> {
  return withPage(browser, async (page, devTools) => {
    await openToPlay(page, url);
    await play(page, presses.slice(0, WARM_UP_FRAMES));
    const before = await metric(devTools, 'ScriptDuration');
    await play(page, presses.slice(WARM_UP_FRAMES, WARM_UP_FRAMES + FRAMES));
    return (1000 * ((await metric(devTools, 'ScriptDuration')) - before)) / FRAMES;
  });
}

/** `status` is what the bar above the maze says at the end. */
export function longTasksIn(
  browser: Browser,
  url: string,
  presses: Presses,
): Promise<{ tasks: string; status: string }> {
  return withPage(browser, async (page) => {
    await openToPlay(page, url);
    const tasks = await page.evaluate(async (all) => {
      // This call's own task unpacks its argument, and must be over first.
      await window.play(Array(30));
      await new Promise((resolve) => setTimeout(resolve));
      const long: string[] = [];
      const start = performance.now();
      new PerformanceObserver((list) => {
        for (const { duration, startTime } of list.getEntries())
          long.push(`${duration} ms after ${Math.round(startTime - start)} ms`);
      }).observe({ type: 'longtask' });
      await window.play(all);
      return long;
    }, presses);
    const status = await page.locator('.game-status').innerText();
    return { tasks: tasks.join(', ') || 'none', status: status.replace(/\s+/g, ' ') };
  });
}

export async function printFrames(url: string): Promise<void> {
  const { query, presses } = arcadeGame();
  for (const renderer of RENDERERS) {
    const { game, other, baseline } = await withBrowser(renderer, (browser) => {
      const on = (site: string) => () => scriptMsPerFrame(browser, `${url}${site}/${query}`, presses);
      return medians(RUNS, { game: on('game'), other: on('other'), baseline: on('baseline') });
    });
    console.log(
      `Script a frame in Arcade, ${renderer}: ${game.toFixed(2)} ms; other build ${other.toFixed(2)} ms, ratio ${ratio(game, other)}; stock Phaser ${baseline.toFixed(2)} ms, ratio ${ratio(game, baseline)}`,
    );
  }

  const { tasks, status } = await withBrowser('canvas', (browser) =>
    longTasksIn(browser, `${url}game/${query}`, presses),
  );
  console.log(`Tasks over 50 ms in ${presses.length} frames of Arcade, with a ghost eaten (${status}): ${tasks}`);
}
