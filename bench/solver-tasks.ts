// How long the page is kept from answering while the solver works in slices.
import type { Browser, Page } from '@playwright/test';
import { Random } from '../src/domain/core/random';
import { CARDS, isAgain } from '../src/domain/robot-lab/cards';
import { withBrowser, withPage } from './lab';

const PUZZLES = 20;

/** From a trace, because a PerformanceObserver sees no task under 50 ms. */
async function longestTask(browser: Browser, page: Page, work: () => Promise<void>): Promise<string> {
  await page.evaluate(() => window.trioChunks.fetchAll());
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const mains = traceEvents.filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ name, dur, pid, tid }) =>
      name === 'RunTask' && dur && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the main thread');
  const most = (field: string): string =>
    (tasks.reduce((top, task) => Math.max(top, task[field] ?? 0), 0) / 1000).toFixed(0);
  const long = tasks.filter(({ dur }) => dur > 50_000).length;
  return `longest task ${most('dur')} ms (most processor time ${most('tdur')} ms); ${long} of ${tasks.length} over 50 ms`;
}

/** Shuffled belts, which no short row gives, so that the search uses up its budget. */
function wideFile(): string {
  const random = new Random(1);
  const tests = Array.from({ length: 16 }, () => {
    const belt = Array.from({ length: 32 }, () => 1000 + Math.floor(random.fraction() * 9000));
    return { belt, on: ['r2d2', 'c3po'], want: { belt: random.shuffled(belt) } };
  });
  return JSON.stringify({ cards: CARDS.filter((card) => !isAgain(card)), tests });
}

export function printSolverTasks(url: string): Promise<void> {
  return withBrowser('canvas', async (browser) => {
    const endless = await withPage(browser, async (page) => {
      await page.goto(`${url}game/?game=robot-lab&mode=endless&difficulty=hard&seed=0`);
      await page.locator('.skip-puzzle').waitFor();
      return longestTask(browser, page, () =>
        page.evaluate(async (count) => {
          const skip = () => document.querySelector<HTMLElement>('.skip-puzzle');
          for (let made = 0; made < count; made++) {
            const old = skip();
            old?.click();
            while (!skip() || skip() === old) await new Promise(requestAnimationFrame);
          }
        }, PUZZLES),
      );
    });
    console.log(`Endless makes and shows hard puzzles 1 to ${PUZZLES}: ${endless}`);

    const refusal = await withPage(browser, async (page) => {
      await page.goto(`${url}game/?mode=puzzles`);
      await page.locator('.room-panel').waitFor();
      return longestTask(browser, page, () =>
        page.evaluate(async (text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], 'wide.json'));
          document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
          while (!document.querySelector('.refusal')) await new Promise(requestAnimationFrame);
        }, wideFile()),
      ).then(async (figure) => `${figure}. It says: ${await page.locator('.refusal p').first().innerText()}`);
    });
    console.log(`A file of 16 tests of 32 crates, with 27 cards, is refused: ${refusal}`);
  });
}
