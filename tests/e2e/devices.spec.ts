import { openInFrame, siteUrl } from './support/hosts';
import { LEVEL } from './support/sites';
import { expect, test } from './support/test';

const LONG_MAZE = `?game=pacman&level=${LEVEL.long}&difficulty=easy`;

test.describe('in a frame', () => {
  test.use({ hasTouch: true });

  test('a first swipe takes the focus, the wheel stays inside, and hiding the frame pauses', async ({
    arcade,
    page,
  }) => {
    await openInFrame(arcade, LONG_MAZE);
    await arcade.expectStatus('ready');
    await page.locator('input').focus();
    const touch = await page.context().newCDPSession(page);
    for (const [type, x] of [['touchStart', 400], ['touchMove', 450], ['touchMove', 500], ['touchEnd']])
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y: 300 }] : [] });
    await arcade.expectStatus('playing');
    await arcade.expectFocus();

    const isKept = arcade.view.evaluate(
      () => new Promise((resolve) => addEventListener('wheel', (event) => resolve(event.defaultPrevented))),
    );
    await page.mouse.move(400, 300);
    await page.mouse.wheel(0, 300);
    expect([await isKept, await page.evaluate(() => scrollY)]).toEqual([true, 0]);

    for (const style of ['visibility: hidden', 'display: none', 'height: 0', 'translate: 0 2000px']) {
      // The browser takes the focus from some hidden frames, but a pad plays on without it.
      await arcade.view.evaluate(() => addEventListener('blur', (event) => event.stopImmediatePropagation(), true));
      await page.locator('iframe').evaluate((frame, css) => frame.setAttribute('style', css), style);
      await expect(arcade.html, style).toHaveAttribute('data-status', 'paused');
      await page.locator('iframe').evaluate((frame) => frame.removeAttribute('style'));
      // The game takes no press until it has heard that it is back, which is before a newer observer does.
      await arcade.html.evaluate(
        (html) =>
          new Promise((resolve) =>
            new IntersectionObserver((entries) => entries.at(-1).intersectionRect.height > 0 && resolve(), {
              threshold: [0, 1],
            }).observe(html),
          ),
      );
      await arcade.button(/to continue/).press('Enter');
      await expect(arcade.html, style).toHaveAttribute('data-status', 'playing');
    }
  });
});

test('a pad keeps the screen awake, and nothing reads pixels back or may be translated', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async (type) => window.locks.push(type) && {};
    CanvasRenderingContext2D.prototype.getImageData = () => {
      throw new Error('Some browsers answer with noise');
    };
  });
  await arcade.open(LONG_MAZE, 'extra');
  await arcade.key('right');
  await arcade.expectStatus('playing');
  expect(await page.evaluate(() => window.locks)).toEqual([]);
  await arcade.pressAll('left right', await arcade.plugPad());
  await expect.poll(() => page.evaluate(() => window.locks)).toEqual(['screen']);
  await expect(arcade.html).toHaveAttribute('translate', 'no');
});

test('a new pixel ratio leaves the maze where it was', async ({ arcade, page }) => {
  const screen = await page.context().newCDPSession(page);
  /** The right and bottom edges of what is drawn, as shares of the canvas. */
  const edges = () =>
    page.locator('#stage canvas').evaluate((canvas) => {
      const { width, height } = canvas;
      const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, width, height).data.buffer);
      // The walls are far bluer than the background.
      const last = pixels.findLastIndex((pixel) => ((pixel >>> 16) & 255) > 150);
      return {
        width,
        right: Math.round((20 * (last % width)) / width),
        bottom: Math.round((20 * last) / pixels.length),
      };
    });
  await arcade.open('?game=pacman&level=1');
  await arcade.expectStatus('ready');
  await arcade.passFrames(2);
  const { right, bottom } = await edges();
  for (const ratio of [1, 0.5]) {
    await screen.send('Emulation.setDeviceMetricsOverride', {
      width: 960,
      height: 540,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    await expect
      .poll(edges)
      .toEqual({ width: 960 * ratio, right: expect.closeTo(right, -0.5), bottom: expect.closeTo(bottom, -0.5) });
  }
});

test('a browser that lacks something is told so, in place of the loading bar', async ({ arcade, page }) => {
  arcade.forgiven = /matchMedia/;
  await page.addInitScript(() => delete window.matchMedia);
  await page.goto(siteUrl('shipped/'));
  await expect(page.getByRole('alert')).toContainText('Chrome 111');
  await expect(page.getByRole('progressbar')).toBeHidden();
});
