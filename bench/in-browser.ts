import { build } from 'vite';
import { withBrowser } from './lab';

const RUNS = 9;

/** Times `expression` in Chromium, with the module's exports as `subject`. Each run is the first in a fresh page. */
export async function timeInBrowser(entry: string, expression: string): Promise<string> {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, name: 'subject', formats: ['iife'] } },
  });
  return withBrowser('canvas', async (browser) => {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await browser.newPage();
      await page.addScriptTag({ content: output[0].code });
      times.push(await page.evaluate(`{ const start = performance.now(); ${expression}; performance.now() - start }`));
      await page.close();
    }
    times.sort((a, b) => a - b);
    return `median ${times[RUNS >> 1].toFixed(0)} ms, slowest ${times[RUNS - 1].toFixed(0)} ms, of ${RUNS} cold runs in Chromium ${browser.version()}`;
  });
}
