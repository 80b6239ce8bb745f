import { readFileSync } from 'node:fs';
import { expect, test } from './support/test';

const EYES = / d="([^"]+)"/.exec(readFileSync('assets/classic/badges/eyes.svg', 'utf8'))[1];

/** Runs in the page. Notes whether a canvas has drawn a picture that holds this shape. */
function watchFor(shape) {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
    window.isLookDrawn ||= image.src?.includes(shape);
    drawImage.call(this, image, ...place);
  };
}

test('a badge is earned and shown on the result, and its look is worn, also after a reload', async ({
  arcade,
  page,
}) => {
  await page.addInitScript(watchFor, EYES);
  await arcade.open('?game=robot-lab&level=1');
  await arcade.pressAll('confirm right confirm KeyR KeyR');
  const result = page.getByRole('dialog');
  await expect(result).toContainText('New badge Hired');
  await expect(result).toContainText(/Next goal +Solve \d more puzzles in this room/);
  expect(await page.evaluate(() => window.isLookDrawn)).toBeFalsy();
  await arcade.reach(arcade.button(/Use look/));
  await arcade.key('confirm');
  await expect(arcade.button(/Use look/)).toHaveAttribute('aria-pressed', 'true');

  await result.locator('[data-default]').click();
  await expect(result).toBeHidden();
  // Read once, since a notice would go by itself.
  expect(await page.locator('.badge-moment').textContent()).toBe('');

  await arcade.open('?mode=puzzles');
  await arcade.openTool('Badges');
  await expect(page.getByRole('dialog')).toContainText('1 / 32');
  await expect(page.getByRole('listitem').filter({ hasText: 'Hired' })).toContainText('Earned');
  await expect(page.getByRole('listitem').filter({ hasText: 'Top Engineer' })).toContainText('1 / 48');
  await expect(arcade.button('Eyes')).toHaveAttribute('aria-pressed', 'true');
  await expect(arcade.button('Gift: needs the badge Short and Sweet')).toBeDisabled();
  // The badges hold no control, and keys must still bring the last one into view.
  await page.setViewportSize({ width: 640, height: 360 });
  await arcade.pressAll('down down down down down down down down');
  await expect(page.getByText('Solve every puzzle in the factory.')).toBeInViewport();

  await arcade.open('?game=robot-lab&level=10');
  await expect.poll(() => page.evaluate(() => window.isLookDrawn)).toBe(true);
});
