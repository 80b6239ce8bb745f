import { grandTour, WATCHED } from '../tests/e2e/support/grand-tour';
import { installFrameControl } from '../tests/e2e/support/stand-ins';
import { heapMb, RENDERERS, withBrowser, withPage } from './lab';

/** After each of a round's four keys. Without a GPU, WebGL's frames are very slow. */
const FRAMES = { canvas: 30, webgl: 2 };

/** The heap after one visit that plays a little of everything, and after the same again. */
export async function printHeap(url: string): Promise<void> {
  for (const renderer of RENDERERS)
    await withBrowser(renderer, (browser) =>
      withPage(browser, async (page, devTools) => {
        await page.addInitScript(`window.__name = (value) => value; (${installFrameControl})()`);
        await page.goto(`${url}game/?seed=1`);
        await page.waitForSelector('.menu');
        // A real press, after which the game may make sound.
        await page.keyboard.press('ArrowUp');
        await page.evaluate(() => window.frameControl.hold(true));
        for (const time of ['once', 'twice']) {
          const { modes } = await page.evaluate(grandTour, { frames: FRAMES[renderer], replays: WATCHED });
          const heap = await heapMb(devTools);
          console.log(`Heap on ${renderer}, after ${modes.length} modes and every page ${time}: ${heap.toFixed(1)} MB`);
        }
      }),
    );
}
