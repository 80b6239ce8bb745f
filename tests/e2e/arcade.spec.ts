import { isOver } from './support/play-through';
import { LEVEL } from './support/sites';
import { expect, test } from './support/test';

const LB = 4;

test('two pads play co-op, each with a Pacman of its own', async ({ arcade, page }) => {
  await arcade.open(`?level=${LEVEL.pair}&difficulty=hard`, 'extra');
  const [one, two] = [await arcade.plugPad(0), await arcade.plugPad(1)];
  await arcade.reach(arcade.button('Co-op'), one);
  await arcade.pressAll('confirm pause', one);
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
  await two('right');
  await arcade.passFrames(30);
  await expect(page.locator('.dot-count')).toContainText('2 / 4');

  // A pad that is plugged back in gets its own player again.
  await arcade.unplugPad(0);
  await arcade.passFrames(1);
  await arcade.expectStatus('paused');
  await arcade.plugPad(0);
  await arcade.pressAll('confirm left', one);
  await arcade.passFrames(50);
  await arcade.expectStatus('won');
});

test('a game of Arcade ends in the high-score table, under a name', async ({ arcade, page }) => {
  await arcade.open('?game=pacman&mode=arcade&difficulty=hard&seed=3');
  await arcade.holdFrames();
  await expect(page.getByRole('img', { name: 'Lives: 3' })).toBeVisible();
  await arcade.key('left');
  while (!(await isOver(arcade)())) await arcade.passFrames(40, 10);
  await arcade.passFrames(14, 10);
  await arcade.button('Enter name').click();
  await page.keyboard.type('Ann\n');
  await arcade.button('Watch the replay').click();
  await arcade.button('Result').click();
  await arcade.button('Enter name').click();
  await page.getByRole('textbox').fill('');
  await page.keyboard.type('<b>★\n');
  await arcade.open();
  await arcade.openTool('Records');
  await arcade.radio('Arcade').last().click();
  await expect(page.locator('.high-scores')).toHaveText('1<b>★Level 5130');
});

test('Practice rewinds while a button is held, and slows down', async ({ arcade, page }) => {
  await arcade.open('?game=pacman&mode=practice');
  const score = page.locator('.clock .digits');
  await arcade.plugPad();
  await arcade.holdFrames();
  await arcade.key('left');
  await arcade.passFrames(50);
  await expect(score).toHaveText('60');
  await page.evaluate((button) => window.fakePads[0].buttons.splice(button, 1, { pressed: true }), LB);
  await arcade.passFrames(30);
  await expect(score).toHaveText('0');
  await expect(page.locator('.rewinding')).toBeVisible();
  await page.evaluate((button) => window.fakePads[0].buttons.splice(button, 1, { pressed: false }), LB);
  await arcade.key('Period');
  await arcade.passFrames(50);
  await expect(score).toHaveText('20');
});

test('the menu offers the maze of the day and a random one', async ({ arcade, page }) => {
  await page.clock.setFixedTime('2026-12-25T23:30:00-05:00');
  await arcade.open('?level=3&seed=42');
  const maze = page.getByRole('spinbutton', { name: 'Maze' });
  await arcade.button('Next maze').click();
  await expect(maze).toHaveText('2026-12-26Maze of the day');
  await arcade.button('Next maze').click();
  await expect(maze).toHaveText('No. 42Random');
  await arcade.button('Play').click();
  await arcade.expectStatus('ready');
});

test('the score of a game that is left early is kept', async ({ arcade, page }) => {
  await arcade.open('?game=pacman&mode=arcade');
  await arcade.holdFrames();
  await arcade.key('left');
  await arcade.passFrames(50);
  await arcade.key('pause');
  await arcade.button('Menu').click();
  await arcade.button('New round').click();
  await arcade.button('Give up').click();
  await arcade.expectStatus('ready');
  await expect(page.getByText('High score 60')).toBeVisible();
});
