import AxeBuilder from '@axe-core/playwright';
import { LEVEL } from './support/sites';
import { pretendGpu } from './support/stand-ins';
import { expect, test } from './support/test';
import { TOURS } from './support/tours';

/** Text and controls that stick out of the window, or are too small to touch. */
function misfits() {
  return [...document.querySelectorAll('button, h1, h2, p, li, dd, strong, small')].flatMap((element) => {
    if (element.closest('[inert], .unseen, [data-scrolls]') || !element.checkVisibility({ visibilityProperty: true }))
      return [];
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isOutside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    const isSmall = element.matches('button') && Math.min(element.offsetWidth, element.offsetHeight) < 44;
    return isOutside || isSmall ? element.outerHTML.replace(/src="[^"]*"/g, '').slice(0, 200) : [];
  });
}

for (const viewport of [
  { width: 640, height: 360 },
  { width: 390, height: 844 },
]) {
  test.describe(`in German at ${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, locale: 'de', contextOptions: { reducedMotion: 'reduce' } });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(`every ${name} screen fits`, ({ arcade, page }) =>
        tour(arcade, async (screen) => {
          expect(await page.evaluate(misfits), screen).toEqual([]);
          if (viewport.width !== 640) return;
          const { violations } = await new AxeBuilder({ page })
            .setLegacyMode()
            .withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'])
            .analyze();
          expect(
            violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
            screen,
          ).toEqual([]);
        }));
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
  await arcade.key('confirm');
  await expect(page.getByRole('log')).toContainText('Round 1');
  await arcade.open('?game=robot-lab');
  await arcade.pressAll('confirm right confirm KeyR KeyR');
  await arcade.expectStatus('won');
});
