// Playwright drives only its own build of Firefox, so the system's is driven with Puppeteer.
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findFirefox } from './support/find-browser';
import { REPLAYS } from './support/sample-replays';

test('each game starts and takes input in Firefox, and a replay from Node ends alike there', async () => {
  const executablePath = findFirefox();
  expect(executablePath, 'Firefox was not found. Set FIREFOX_PATH to it.').toBeDefined();
  // Firefox reports it as a page error when a navigation cuts off a service worker's answer.
  const extraPrefsFirefox = { 'dom.serviceWorkers.enabled': false };
  const browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const until = (selector) => page.waitForSelector(selector);
    for (const [game, key] of [
      ['pacman', 'ArrowLeft'],
      ['dice-duel', 'Enter'],
      ['robot-lab', 'Enter'],
    ]) {
      await page.goto(`${process.env.SITES_URL}shipped/?game=${game}`);
      await until(`html[data-scene="${game}"][data-status="ready"]`);
      await page.keyboard.press(key);
      await until('html[data-status="playing"]');
    }
    await page.goto(`${process.env.SITES_URL}shipped/#replay=${REPLAYS['Time Trial']}`);
    await until('.watch-bar');
    for (let skip = 0; skip < 5; skip++) await page.keyboard.press('.');
    await until('html[data-status="won"]');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
