import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { readLevel } from '../../src/domain/pacman/level/read-level';
import { Arcade } from './support/arcade';
import { paste } from './support/paste';
import { expect, test } from './support/test';

const [LB, RB, RT] = [4, 5, 7];
const TINY = '<i>★ Tiny\n\n#####\n#P..#\n#####\n';

test('a maze is drawn by pad, tested, shared, and won from its link in a clean profile', async ({
  arcade,
  page,
  browser,
}) => {
  await arcade.open();
  const pad = await arcade.plugPad();
  const use = async (name) => {
    await arcade.reach(arcade.button(name), pad);
    await pad('confirm');
  };
  await use('More');
  await use('Maze editor');
  await arcade.expectScene('editor');
  await pad('back');
  await use('New, import, share');
  await use('New maze');
  await pad('back');
  await expect(page.getByText('has no dots')).toBeVisible();

  // Three dots to the right of Pacman with the button held, and a wall after them.
  for (const button of [RB, RB, 'right']) await pad(button);
  await page.evaluate(() => window.fakePads[0].buttons.splice(0, 1, { pressed: true }));
  await arcade.passFrames(1);
  await arcade.pressAll('right right', pad);
  await page.evaluate(() => window.fakePads[0].buttons.splice(0, 1, { pressed: false }));
  await arcade.passFrames(1);
  for (const button of [LB, LB, 'right', 'confirm']) await pad(button);
  await expect(page.getByRole('application')).toHaveAccessibleName('Column 14, row 7: Wall');

  await pad(RT);
  await arcade.expectStatus('ready');
  await pad('right');
  await expect(page.getByRole('dialog')).toContainText('3 / 3');
  await pad('confirm');
  await arcade.expectScene('editor');
  await expect(arcade.button('Undo')).toBeEnabled();
  await pad('back');
  await use('Test');
  await pad('back');
  await arcade.expectScene('editor');
  await pad('back');
  await use('New, import, share');
  await pad('confirm');
  const link = await page.getByRole('textbox').inputValue();

  const friend = await Arcade.on(await browser.newPage());
  await friend.page.goto(link);
  await friend.expectStatus('ready');
  await friend.key('right');
  await expect(friend.page.getByRole('dialog')).toContainText('3 / 3');
  expect(friend.errors).toEqual([]);
  await friend.page.close();
});

test('the mouse paints and erases, and the draft survives a reload', async ({ arcade, page }) => {
  await arcade.open();
  await arcade.openTool('Maze editor');
  await arcade.button('New, import, share').click();
  await arcade.button('New maze').click();
  await arcade.button('Fill with dots').click();
  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  const row = y + height / 2 - height / 13;
  await page.mouse.move(x + width / 2, row);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + (2 * height) / 13, row, { steps: 3 });
  await page.mouse.up();
  await page.mouse.click(x + width / 2 + height / 13, row, { button: 'right' });
  await page.reload();
  await arcade.openTool('Maze editor');
  await arcade.button('New, import, share').click();
  await arcade.button('Share or export').click();
  await page.getByRole('radio', { name: 'Text' }).click();
  await expect(page.getByRole('textbox')).toHaveValue(/\nX\.{8}X X\.{6}X\nX\.{8}\*/);
});

test('a dropped grid of digits opens once its symbols are explained', async ({ arcade, page }) => {
  await arcade.open();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['1;1;1;1;1\r\n1;9;0;0;1\r\n1;1;1;1;1'], 'Sheet 1.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(arcade.button('Add to My mazes')).toBeDisabled();
  await arcade.pressAll('right down right right right down left left left confirm');
  await expect(page.getByRole('spinbutton', { name: 'Maze' })).toHaveAttribute('aria-valuetext', 'Sheet 1');
  await arcade.button('Play').click();
  await arcade.key('right');
  await arcade.expectStatus('won');
});

test('My mazes are imported, kept, renamed, exported and deleted, and their names stay text', async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.openTool('My mazes');
  await arcade.button('Import').click();
  await page.locator('[type=file]').setInputFiles('docs/images/pacman.jpg');
  await expect(page.getByRole('alert')).toContainText('This is a picture');
  await page.getByRole('textbox').fill(TINY);
  await arcade.button('Open the text').click();
  await arcade.button('Add to My mazes').click();
  await page.reload();

  await arcade.openTool('My mazes');
  await expect(page.locator('.own-maze bdi')).toHaveText('<i>★ Tiny');
  await arcade.button('Rename <i>★ Tiny').click();
  await page.keyboard.type('Größe\n');
  await arcade.button('Share or export Größe').click();
  await page.getByRole('radio', { name: 'Tiled' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), arcade.button('Save as a file').click()]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files)).toEqual(['Größe.tmj', 'trio-arcade-tiles.png']);
  expect(readLevel(Buffer.from(files['Größe.tmj']).toString()).maze).toEqual({
    ...readLevel(TINY).maze,
    name: 'Größe',
  });
  await arcade.key('back');
  await arcade.button('Delete Größe').click();
  await arcade.button('Delete').click();
  await expect(page.locator('.own-maze')).toHaveCount(0);
});

test('a maze with errors opens in the editor, and a broken link says why', async ({ arcade, page }) => {
  await arcade.open('#maze=maze1-64-43YvOsy4');
  await expect(page.getByRole('dialog')).toContainText('The code is cut off');
  await arcade.key('back');
  await paste(page, 'XXXXX\nX...X\nXXXXX');
  await page.getByRole('dialog').getByRole('button', { name: 'Editor' }).click();
  await expect(page.getByText('has no Pacman')).toBeVisible();
  await arcade.pressAll('right down Comma Comma Comma Comma confirm');
  await expect(page.getByText('Ready to play')).toBeVisible();
});

test('a size is dragged to its limit, and stepped from there', async ({ arcade, page }) => {
  await arcade.open();
  await arcade.openTool('Maze editor');
  await arcade.button('Size').click();
  const width = page.getByRole('spinbutton', { name: 'Width' });
  await width.dragTo(arcade.button('Width: More'));
  await expect(width).toHaveAttribute('aria-valuenow', '256');
  await arcade.button('Width: Less').click();
  await expect(width).toHaveAttribute('aria-valuenow', '255');
});
