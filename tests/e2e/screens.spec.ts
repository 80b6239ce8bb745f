import { LANGUAGES } from '../../src/locales/languages';
import { sized } from '../support/stress';
import { violationsOn } from './support/axe';
import { layoutFaults } from './support/layout-faults';
import { LEVEL } from './support/sites';
import { speak } from './support/speak';
import { pretendGpu } from './support/stand-ins';
import { expect, test } from './support/test';
import { TOURS } from './support/tours';

/** The worst cases for room, which between them also try each theme's colours. */
const CASES = [
  { viewport: { width: 640, height: 360 }, theme: 'classic' },
  { viewport: { width: 390, height: 844 }, theme: 'lantern' },
  { viewport: { width: 844, height: 390 }, theme: 'classic' },
];

for (const [place, { viewport, theme }] of CASES.entries()) {
  test.describe(`in every language with the largest text, at ${viewport.width}x${viewport.height} in ${theme}`, () => {
    test.use({ viewport, locale: 'de' });
    // A quick run takes the first two cases in turn, to fit its time. STRESS=long takes every tour through all.
    const tours = Object.entries(TOURS).filter((_, index) => index % sized(2, 1) === sized(place, 0));
    for (const [name, tour] of tours) {
      test(`every ${name} screen fits, and meets WCAG 2.2 AA`, async ({ arcade, page }) => {
        await arcade.haveSettings({ theme, textSize: 'largest' });
        await tour(arcade, async (screen) => {
          expect.soft(await violationsOn(page), screen).toEqual([]);
          if (theme === 'lantern')
            expect
              .soft(await page.locator('body').ariaSnapshot(), screen)
              .not.toMatch(/pac-?m[ae]n|geist|pille|r2d2|c3po|pris\b/i);
          for (const language of [...LANGUAGES.filter((each) => each !== 'de'), 'de']) {
            await speak(page, language);
            expect.soft(await page.evaluate(layoutFaults), `${screen} in ${language}`).toEqual([]);
          }
        });
      });
    }
  });
}

test('every scene runs under WebGL @webgl', async ({ arcade, page }) => {
  await page.addInitScript(pretendGpu);
  await arcade.open(`?level=${LEVEL.sprint}`, 'extra');
  expect(await page.locator('#stage canvas').evaluate((canvas) => canvas.getContext('2d'))).toBeNull();
  await arcade.key('confirm');
  await arcade.key('right');
  await arcade.button('Next maze').click();
  await page.setViewportSize({ width: 800, height: 600 });
  await arcade.key('right');
  await arcade.expectStatus('lost');
  await arcade.key('quit');
  await arcade.key('y');
  await arcade.expectScene('goodbye');
  await arcade.key('confirm');
  await arcade.key('right');
  await arcade.key('confirm');
  await arcade.expectScene('dice-duel');
  await expect(page.getByRole('log')).toContainText('You show');
  await arcade.open('?game=dice-duel');
  await arcade.key('confirm');
  await expect(page.getByRole('log')).toContainText('Round 1');
  await arcade.open('?game=robot-lab');
  await arcade.pressAll('confirm right confirm KeyR KeyR');
  await arcade.expectStatus('won');
});
