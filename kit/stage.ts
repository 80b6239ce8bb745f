import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions } from '@playwright/test';
import { currentSite } from '../build/current-builds.ts';
import { StillArcade } from '../tests/e2e/support/still-arcade.ts';
import type { Scene } from './scenes.ts';

const site = pathToFileURL(join(await currentSite('web'), 'index.html')).href;

export interface Stage {
  readonly browser: Browser;
  readonly screen: Pick<BrowserContextOptions, 'viewport' | 'deviceScaleFactor'>;
  readonly theme: string;
}

/** Plays a scene in the built game, and hands the game over at that moment. */
export async function atScene(
  { browser, screen, theme }: Stage,
  game: string,
  { query, play }: Scene,
  use: (arcade: StillArcade) => Promise<void>,
): Promise<void> {
  const page = await browser.newPage({ ...screen, locale: 'en' });
  // tsx wraps functions in a helper of this name, also those that are sent to the page.
  await page.addInitScript('window.__name = (value) => value');
  const arcade = await StillArcade.on(page);
  await page.goto(`${site}?theme=${theme}&game=${game}&${query}`);
  await arcade.expectStatus('ready');
  await arcade.settle();
  await arcade.holdFrames();
  await play(arcade);
  // Lets notices and new badges pass.
  await page.evaluate('window.stillTime.runTimers()');
  await use(arcade);
  if (arcade.errors.length > 0) throw new Error(`${game}, ${query}: ${arcade.errors.join('\n')}`);
  await page.close();
}
