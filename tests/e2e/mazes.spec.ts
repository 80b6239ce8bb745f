import { LEVEL } from './support/sites';
import { expect, test } from './support/test';

test('a broken file shows its line, column and cause, and the others stay playable', async ({ arcade, page }) => {
  await arcade.open(`?game=pacman&level=${LEVEL.broken}`, 'extra');
  await arcade.expectScene('menu');
  await expect(page.getByRole('alert')).toContainText('level6.txtLine 4, column 4: Unknown symbol ?');
  await expect(arcade.button('Play')).toBeDisabled();
  await arcade.key('confirm');
  await arcade.expectScene('menu');
  await arcade.button('Next maze').click();
  await arcade.button('Play').click();
  await arcade.expectStatus('ready');
});

test("a UTF-16 file's title stays plain text", async ({ arcade, page }) => {
  await arcade.open(`?level=${LEVEL.markup}`, 'extra');
  await expect(page.getByRole('spinbutton', { name: 'Maze' }).locator('strong')).toHaveText('<b>Größe ★</b>');
});

test('a 63x28 file with wide margins plays as it is', async ({ arcade }) => {
  await arcade.open(`?game=pacman&level=${LEVEL.margins}&difficulty=hard`, 'extra');
  await arcade.holdFrames();
  const leg = (direction, cells) => Array(cells * 6).fill(direction);
  await arcade.steer([...leg('right', 6), ...leg('down', 4), ...leg('left', 6), ...leg('up', 3)]);
  await arcade.expectStatus('won');
});
