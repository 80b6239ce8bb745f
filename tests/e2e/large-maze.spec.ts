import { LEVEL } from './support/sites';
import { keepDrawingBuffer, pretendGpu } from './support/stand-ins';
import { expect, test } from './support/test';

// Crumbs would fly over the cells that are looked at.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Runs in the page. What the canvas shows in the 16 columns at one end of a scrolling maze with three rows. */
function paintedEnd(canvas, end) {
  const [CELL, COLUMNS] = [26, 16];

  const copy = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
  copy.drawImage(canvas, 0, 0, innerWidth, innerHeight);
  const { left, right, top, height } = document.querySelector('.game-field').getBoundingClientRect();
  const firstX = (end === 'left' ? left : right - COLUMNS * CELL) + CELL / 2;
  const isPainted = (x, y) => copy.getImageData(x, y, 1, 1).data[3] > 128;
  // A wall runs on into the next cell, and a dot does not.
  const symbolAt = (x, y) =>
    !isPainted(x, y) ? ' ' : isPainted(x - 9, y) || isPainted(x + 9, y) || isPainted(x, y + 9) ? '#' : '.';
  return [-1, 0, 1].map((row) =>
    Array.from({ length: COLUMNS }, (_, column) =>
      symbolAt(firstX + column * CELL, top + height / 2 + row * CELL),
    ).join(''),
  );
}

// 200 cells of 26 pixels are more than the 4096 of one texture, so this maze is drawn tile by tile.
test('a maze too large for one texture shows its walls, and loses its eaten dots @webgl', async ({ arcade, page }) => {
  for (const standIn of [pretendGpu, keepDrawingBuffer]) await page.addInitScript(standIn);
  await arcade.open(`?game=pacman&level=${LEVEL.long}&difficulty=hard&seed=1`, 'extra');
  const canvas = page.locator('#stage canvas');
  expect(await canvas.evaluate((element) => element.getContext('2d'))).toBeNull();
  const wall = '#'.repeat(16);
  await arcade.holdFrames();
  await arcade.key('right');
  await arcade.passFrames(47);
  await expect(page.getByText('8 / 197')).toBeVisible();
  // The one cell that may hold anything is Pacman's, between the eaten dots and the others.
  expect(await canvas.evaluate(paintedEnd, 'left')).toEqual([wall, expect.stringMatching(/^# {8}.\.{6}$/), wall]);

  await arcade.passFrames(182, 10);
  await expect(page.getByText('190 / 197')).toBeVisible();
  expect(await canvas.evaluate(paintedEnd, 'right')).toEqual([wall, expect.stringMatching(/^ {7}.\.{7}#$/), wall]);
});
