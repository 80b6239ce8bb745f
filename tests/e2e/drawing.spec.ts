// The frame loop and partial drawing in the built game. Their rules are tested in tests/platform and tests/engine.
import { journeyFrames, rushFrames } from '../../bench/bots/expert-frames';
import { expect, test } from './support/test';

test.use({ contextOptions: {}, deviceScaleFactor: 1 });

/** Runs in the page. How many pixels change visibly when the canvas is drawn afresh. */
function stalePixels(canvas) {
  const read = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  const patched = read();
  canvas.getContext('2d').fillRect(0, 0, canvas.width, canvas.height);
  canvas.dispatchEvent(new Event('contextrestored'));
  return read().filter((value, index) => Math.abs(value - patched[index]) > 8).length;
}

for (const [query, presses] of [
  ['game=pacman&mode=rush', () => rushFrames(1, 1, 5).presses],
  ['game=pacman&mode=journey&level=26', () => journeyFrames(26, 'normal', 1).presses],
  ['game=dice-duel&mode=classic', () => ['confirm']],
  ['game=robot-lab&mode=bench', () => ['confirm', 'right', 'confirm']],
]) {
  test(`drawing only what changed gives the picture that drawing everything does: ${query}`, async ({
    arcade,
    page,
  }) => {
    await arcade.open(`?${query}&seed=1`);
    await arcade.holdFrames();
    const [canvas, all] = [page.locator('#stage canvas'), presses()];
    const length = all.length > 3 ? 100 : 20;
    for (let start = 0; start < 3 * length; start += length) {
      await arcade.steer(Array.from({ length }, (_, frame) => all[start + frame]));
      expect(await canvas.evaluate(stalePixels)).toBe(0);
    }
    await arcade.expectStatus('playing');
  });
}

test("the menu's maze is dimmed, and patched as it would be drawn afresh", async ({ arcade, page }) => {
  const canvas = page.locator('#stage canvas');
  const mostRed = () =>
    canvas.evaluate((own) => {
      const { data } = own.getContext('2d').getImageData(0, 0, own.width, own.height);
      return data.reduce((most, value, index) => (index % 4 === 0 ? Math.max(most, value) : most), 0);
    });
  await arcade.open();
  // The background alone stays below this, and an undimmed dot has 255.
  await expect.poll(mostRed).toBeGreaterThan(55);
  await arcade.holdFrames();
  await arcade.passFrames(60);
  expect(await mostRed()).toBeLessThan(100);
  expect(await canvas.evaluate(stalePixels)).toBe(0);

  await arcade.key('confirm');
  await arcade.expectStatus('ready');
  await arcade.passFrames(30);
  expect(await mostRed()).toBe(255);
});

test('a paused game and the goodbye screen ask for no frames, and a pad wakes them', async ({ arcade, page }) => {
  const untilAsleep = async () => {
    await expect
      .poll(() => arcade.passFrames(20, 10).then(() => page.evaluate(() => window.frameControl.isAsleep())))
      .toBe(true);
    expect(
      await page.evaluate(() =>
        document
          .getAnimations()
          .filter((each) => each.playState === 'running' && each.effect.getTiming().iterations === Infinity),
      ),
    ).toEqual([]);
  };
  await arcade.open('?game=pacman&mode=arcade');
  await arcade.holdFrames();
  const press = await arcade.plugPad();
  await arcade.pressAll('left pause', press);
  await untilAsleep();
  // With no frame at all.
  await page.evaluate(() => window.fakePads[0].buttons.splice(0, 1, { pressed: true }));
  await arcade.expectStatus('playing');
  expect(await page.evaluate(() => window.frameControl.isAsleep())).toBe(false);

  await page.evaluate(() => window.fakePads[0].buttons.fill({ pressed: false }));
  await arcade.pressAll('quit y');
  await arcade.expectScene('goodbye');
  await untilAsleep();
  await press('confirm');
  await arcade.expectScene('menu');
});
