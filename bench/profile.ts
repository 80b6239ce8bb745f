// Where the time goes that the other benchmarks add up.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { RENDERERS, withBrowser, withPage, withSites } from './lab';
import { costOf, costOfPlay, SCREENS, warmUpArcade } from './processor-time';
import { buildReadable, profileScript } from './script-profile';
import { startOnSlowLine } from './start-up';

/** The first pattern that matches a process's type and a thread's name says what that thread does. */
const THREADS: Readonly<Record<string, RegExp>> = {
  'Main thread': /^renderer (chrom|headless)/,
  Sound: /audio/i,
  Pads: /gamepad/i,
  Compositing: /^GPU|Compositor/,
};

function listed(times: Map<string, number>, format: (time: number) => string): string {
  const sorted = [...times].sort(([, a], [, b]) => b - a);
  return sorted.map(([name, time]) => `${name} ${format(time)}`).join(', ');
}

/** Milliseconds a second for each kind of thread. */
async function threadTimes(browser: Browser, during: () => Promise<unknown>, seconds: number): Promise<string> {
  if (process.platform !== 'linux') return 'measured only on Linux';
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const read = (): Map<string, { name: string; ms: number }> =>
    new Map(
      processInfo.flatMap(({ id, type }) =>
        readdirSync(`/proc/${id}/task`).map((thread) => {
          const [name, times] = ['comm', 'schedstat'].map((file) =>
            readFileSync(`/proc/${id}/task/${thread}/${file}`, 'utf8'),
          );
          return [thread, { name: `${type} ${name.trim()}`, ms: Number.parseInt(times, 10) / 1e6 }];
        }),
      ),
    );
  const before = read();
  await during();
  const times = new Map<string, number>();
  for (const [thread, { name, ms }] of read()) {
    const kind = Object.keys(THREADS).find((each) => THREADS[each].test(name)) ?? 'Other';
    times.set(kind, (times.get(kind) ?? 0) + ms - (before.get(thread)?.ms ?? 0));
  }
  await session.detach();
  return listed(times, (ms) => (ms / seconds).toFixed(0));
}

async function printStart(browser: Browser, site: string, pressesPlay: boolean): Promise<void> {
  await withPage(browser, async (page, devTools) => {
    const readyMs = await startOnSlowLine(page, devTools, site, pressesPlay);
    const entries = await page.evaluate(() => performance.getEntries().map((entry) => entry.toJSON()));
    const files = entries.filter(({ name, responseEnd }) => name.startsWith('http') && responseEnd < readyMs);
    const kB = files.reduce((sum, { encodedBodySize }) => sum + encodedBodySize / 1000, 0);
    const lastByteMs = Math.max(...files.map(({ responseEnd }) => responseEnd));
    console.log(
      `${pressesPlay ? 'First playable frame' : 'Usable menu'}: ${kB.toFixed(0)} kB until ${lastByteMs.toFixed(0)} ms, ready at ${readyMs.toFixed(0)} ms`,
    );
  });
}

async function printShares(url: string, readable: string): Promise<void> {
  const site = `${url}game/`;
  await withBrowser('canvas', async (browser) => {
    for (const pressesPlay of [false, true]) await printStart(browser, site, pressesPlay);
    console.log(`Arcade play, ms a second: ${await costOfPlay(browser, site, threadTimes)}`);
    for (const name of ['Menu, untouched', 'Menu, with music'])
      console.log(`${name}, ms a second: ${await costOf(browser, site, SCREENS[name], threadTimes)}`);
  });
  for (const renderer of RENDERERS) {
    const times = await withBrowser(renderer, (browser) =>
      withPage(browser, async (page, devTools) =>
        profileScript(devTools, readable, await warmUpArcade(page, `${url}other/`)),
      ),
    );
    const total = [...times.values()].reduce((sum, ms) => sum + ms);
    console.log(`Script in Arcade, ${renderer}: ${listed(times, (ms) => `${((100 * ms) / total).toFixed(0)}%`)}`);
  }
}

export async function printProfile(): Promise<void> {
  const readable = mkdtempSync(join(tmpdir(), 'trio-bench-'));
  await buildReadable(readable);
  await withSites((url) => printShares(url, readable), readable).finally(() => rmSync(readable, { recursive: true }));
}
