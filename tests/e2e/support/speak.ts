import { expect } from '@playwright/test';

/** Changes the language under whatever is on the screen, as a change of the browser's own does. */
export async function speak(page, language) {
  await page.evaluate(async (wanted) => {
    Object.defineProperty(navigator, 'languages', { value: [wanted], configurable: true });
    dispatchEvent(new Event('languagechange'));
    const { documentElement: html } = document;
    for (let frame = 0; frame < 1200 && !html.lang.startsWith(wanted); frame++) await window.frameControl.paint();
    await window.frameControl.paint();
  }, language);
  expect(await page.evaluate(() => document.documentElement.lang)).toContain(language);
}
