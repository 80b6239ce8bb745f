import { layoutFaults } from './support/layout-faults';
import { paste } from './support/paste';
import { expect, test } from './support/test';

const [LB, RB] = [4, 5];
const LEVEL = 'Vault\nRules: journey\n\nXXzXXXXXX\nX*. A.X1X\nX.>.XXX.X\nXXXXXXXXX\n';

test('a Journey level is mended by pad, mouse and keys, and comes out with its header', async ({ arcade, page }) => {
  const verdict = page.locator('.maze-verdict');
  const board = page.getByRole('application');
  /** Goes from the palette to the maze, and paints one cell in Pacman's row. */
  const paintInColumn = async (column, press) => {
    await press('back');
    const [x, y] = (await board.getAttribute('aria-label')).match(/\d+/g).map(Number);
    for (let row = y; row > 2; row--) await press('up');
    for (let at = x; at < column; at++) await press('right');
    await press('confirm');
  };
  await arcade.open();
  await paste(page, LEVEL);
  await expect(page.getByRole('dialog')).toContainText('This gate has no key');
  await page.getByRole('dialog').getByRole('button', { name: 'Editor' }).click();
  await arcade.expectScene('editor');

  const pad = await arcade.plugPad();
  await arcade.reach(arcade.button('More brushes (page 1 of 3)'), pad);
  await pad('confirm');
  for (const button of [LB, RB]) await pad(button);
  await expect(arcade.button('Round key')).toHaveAttribute('aria-pressed', 'true');
  await paintInColumn(4, pad);
  await expect(verdict).toContainText('This warp has no twin');

  await arcade.button('More brushes (page 2 of 3)').click();
  await arcade.button('Ring warp').click();
  await paintInColumn(6, arcade.key);
  await expect(verdict).toContainText('Ready to play');
  for (const size of [
    { width: 640, height: 360 },
    { width: 390, height: 844 },
  ]) {
    await page.setViewportSize(size);
    await arcade.passFrames(2);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  }

  await arcade.button('Save').click();
  await arcade.button('Menu').click();
  await expect(page.getByRole('img', { name: /Vault/ })).toBeVisible();
  await arcade.openTool('Maze editor');
  await arcade.button('New, import, share').click();
  await arcade.button('Share or export').click();
  await page.getByRole('radio', { name: 'Text' }).click();
  await expect(page.getByRole('textbox')).toHaveValue(LEVEL.replace('*. A.', '*.aA1'));
});
