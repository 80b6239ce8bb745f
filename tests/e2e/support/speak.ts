import { expect } from '@playwright/test';

/** Changes the language under whatever is on the screen, as the settings of another tab do. */
export async function speak(page, language) {
  await page.evaluate(async (wanted) => {
    const save = JSON.parse(localStorage['trio-arcade']);
    localStorage['trio-arcade'] = JSON.stringify({ ...save, settings: { ...save.settings, language: wanted } });
    dispatchEvent(new StorageEvent('storage'));
    const { documentElement: html } = document;
    for (let frame = 0; frame < 1200 && !html.lang.startsWith(wanted); frame++) await window.frameControl.paint();
    await window.frameControl.paint();
  }, language);
  expect(await page.evaluate(() => document.documentElement.lang)).toContain(language);
}
