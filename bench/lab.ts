// The built game and the baseline, served gzipped, and the means to measure a page.
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, type BrowserContextOptions, type CDPSession, chromium, type Page } from '@playwright/test';
import { build } from 'vite';
import { filesIn } from '../build/files-in';
import { siteConfig } from '../build/site';
import { launchOptions } from '../tests/e2e/support/find-browser';
import { pretendGpu } from '../tests/e2e/support/stand-ins';

export const RENDERERS = ['canvas', 'webgl'] as const;
export type Renderer = (typeof RENDERERS)[number];
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median of each case. The cases take turns, so that a slow minute of the machine's hits them all alike. */
export async function medians<Name extends string>(
  runs: number,
  cases: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const all = Object.entries<() => Promise<number>>(cases).map(([name, measure]) => ({
    name,
    measure,
    values: [] as number[],
  }));
  for (let run = 0; run < runs; run++) for (const { measure, values } of all) values.push(await measure());
  return Object.fromEntries(all.map(({ name, values }) => [name, median(values)])) as Record<Name, number>;
}

export function ratio(value: number, to: number): string {
  return (value / to).toFixed(2);
}

/** Runs `measure` with the address under which `game/` and `baseline/` are served, and the site in `other` as `other/`. */
export async function withSites(measure: (url: string) => Promise<void>, other?: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'trio-bench-'));
  const quiet = { configFile: false, logLevel: 'error' } as const;
  await build({ ...siteConfig('levels/pacman', join(folder, 'game')), ...quiet });
  await build({ ...quiet, root: 'bench/baseline', base: './', build: { outDir: join(folder, 'baseline') } });
  if (other) cpSync(other, join(folder, 'other'), { recursive: true });
  const files = new Map(Object.entries(filesIn(folder)).map(([path, bytes]) => [`/${path}`, gzipSync(bytes)]));
  rmSync(folder, { recursive: true });
  const server = createServer(({ url = '' }, response) => {
    const path = url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    response.writeHead(files.has(path) ? 200 : 404, {
      'Content-Type': TYPES[extname(path)] ?? 'application/json',
      'Content-Encoding': 'gzip',
    });
    response.end(files.get(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await measure(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    server.close().closeAllConnections();
  }
}

export async function withBrowser<T>(renderer: Renderer, measure: (browser: Browser) => Promise<T>): Promise<T> {
  const browser = await chromium.launch(launchOptions(renderer));
  try {
    return await measure(browser);
  } finally {
    await browser.close();
  }
}

/** A page in a fresh profile, of 1280x720 unless `screen` says otherwise. */
export async function withPage<T>(
  browser: Browser,
  measure: (page: Page, devTools: CDPSession) => Promise<T>,
  screen: BrowserContextOptions = {},
): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block', ...screen });
  const devTools = await page.context().newCDPSession(page);
  // As text, and with the helper that tsx expects of functions that it has compiled.
  await page.addInitScript(`window.__name = (value) => value; (${pretendGpu})()`);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  try {
    return await measure(page, devTools);
  } finally {
    await page.close();
  }
}

export async function metric(devTools: CDPSession, name: string): Promise<number> {
  const { metrics } = await devTools.send('Performance.getMetrics');
  return metrics.find((each) => each.name === name)?.value ?? NaN;
}

export async function heapMb(devTools: CDPSession): Promise<number> {
  await devTools.send('HeapProfiler.collectGarbage');
  return (await metric(devTools, 'JSHeapUsedSize')) / 1e6;
}
