import { ticksToMs } from '../../src/domain/core/ticks';
import { formatTime } from '../../src/ui/format';
import { findBotRun } from './support/bot-runs';
import { LEVEL } from './support/sites';
import { keepDrawingBuffer, pretendGpu } from './support/stand-ins';
import { expect, test } from './support/test';

/** From the menu to a win on a shipped maze, to "play again", and back. The time must be the one that Node found. */
async function winAndReturn(arcade, level, press) {
  const { page } = arcade;
  const { round, commands } = findBotRun(level, 'hard');
  const time = formatTime(ticksToMs(round.tick), 'en');

  await expect(arcade.button('Play')).toBeFocused();
  for (const action of ['up', 'right', 'up', ...Array(level - 1).fill('right'), 'down', 'down']) await press(action);
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
  await press('confirm');
  await arcade.expectScene('pacman');
  await arcade.expectStatus('ready');

  await arcade.holdFrames();
  await arcade.steer(commands, press);
  await arcade.holdFrames(false);
  await arcade.expectStatus('won');
  await expect(page.getByRole('dialog', { name: 'Maze cleared!' })).toContainText(`${time} New record`);

  await expect(arcade.button('Play again')).toBeFocused();
  await press('confirm');
  await arcade.expectStatus('ready');
  await expect(page.getByText(`Time to beat ${time}`)).toBeVisible();

  for (const action of ['pause', 'down', 'down', 'confirm']) await press(action);
  await arcade.expectScene('menu');
  await expect(arcade.html).not.toHaveAttribute('data-status');
  await expect(page.getByText(`Record ${time}`)).toBeVisible();
  await press('confirm');
  await arcade.expectStatus('ready');
  await expect(page.getByText('Time to beat')).toBeHidden();
}

test('a round is won by keyboard alone', async ({ arcade }) => {
  await arcade.open(`?mode=time-trial&seed=${findBotRun(1, 'hard').seed}`);
  await winAndReturn(arcade, 1, arcade.key);
});

test('a round is won by gamepad alone, in the third slot', async ({ arcade }) => {
  await arcade.open(`?mode=time-trial&seed=${findBotRun(2, 'hard').seed}`);
  await winAndReturn(arcade, 2, await arcade.plugPad(2));
});

test('a lost round offers another, and sets no time to beat', async ({ arcade, page }) => {
  await arcade.open(`?game=pacman&level=${LEVEL.trap}`, 'extra');
  await arcade.key('KeyD');
  await arcade.expectStatus('lost');
  await expect(page.getByRole('dialog', { name: 'Caught!' })).toBeVisible();
  await arcade.key('Space');
  await arcade.expectStatus('ready');
  await expect(page.getByText('Time to beat')).toBeHidden();
});

test('a confirm skips the finale, and "Next maze" leads on', async ({ arcade, page }) => {
  await arcade.open(`?game=pacman&level=${LEVEL.sprint}&difficulty=hard`, 'extra');
  await arcade.holdFrames();
  await arcade.key('right');
  await arcade.passFrames(30);
  await arcade.expectStatus('won');
  await expect(page.getByRole('dialog')).toBeHidden();
  await arcade.key('confirm');
  await arcade.holdFrames(false);
  await arcade.button('Next maze').click();
  await arcade.expectStatus('ready');
  await expect(page.getByText('0 / 1')).toBeVisible();
  await expect(page.getByText('Time to beat')).toBeHidden();
});

for (const hertz of [30, 144, 240]) {
  test(`the clock runs the same at ${hertz} Hz`, async ({ arcade, page }) => {
    await arcade.open(`?game=pacman&level=${LEVEL.long}&difficulty=hard`, 'extra');
    await arcade.holdFrames();
    await arcade.key('right');
    await arcade.passFrames(2 * hertz, hertz);
    await expect(page.getByRole('timer')).toHaveText('0:02.0');
    await expect(page.getByText('20 / 197')).toBeVisible();
  });
}

test('the record outlasts a reload', async ({ arcade, page }) => {
  await arcade.open(`?level=${LEVEL.sprint}&difficulty=hard`, 'extra');
  await arcade.key('confirm');
  await arcade.key('right');
  await arcade.expectStatus('won');
  await page.reload();
  await expect(page.getByText('Record 0:00.45')).toBeVisible();
  await page.getByRole('radio', { name: 'Easy' }).click();
  await expect(page.getByText('No record yet')).toBeVisible();
});

test('a round pauses when the maze turns with the screen, and goes on along it', async ({ arcade, page }) => {
  await arcade.open(`?game=pacman&level=${LEVEL.long}&difficulty=hard`, 'extra');
  await arcade.holdFrames();
  await arcade.key('right');
  await arcade.passFrames(60);
  await page.setViewportSize({ width: 390, height: 844 });
  await arcade.expectStatus('paused');
  await arcade.key('confirm');
  await arcade.passFrames(59);
  await expect(page.getByText('20 / 197')).toBeVisible();
});

/** For each cell of a 9x7 maze, whether the canvas shows anything at its centre. */
async function paintedCells(canvas) {
  await window.frameControl.pass(1, 60);
  const copy = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
  copy.drawImage(canvas, 0, 0, innerWidth, innerHeight);
  const { x, y, width, height } = document.querySelector('.game-field').getBoundingClientRect();
  const side = height / 8;
  // Whatever is drawn is far brighter than the background.
  const brightnessAt = (column, row) =>
    Math.max(
      ...copy
        .getImageData(x + width / 2 + (column - 4) * side, y + height / 2 + (row - 3) * side, 1, 1)
        .data.slice(0, 3),
    );
  return Array.from({ length: 7 }, (_, row) =>
    Array.from({ length: 9 }, (_, column) => (brightnessAt(column, row) > 100 ? '#' : ' ')).join(''),
  );
}

for (const renderer of ['Canvas', '@webgl']) {
  test(`the eaten dots, and no others, leave the picture under ${renderer}`, async ({ arcade, page }) => {
    if (renderer === '@webgl') for (const standIn of [pretendGpu, keepDrawingBuffer]) await page.addInitScript(standIn);
    await arcade.open(`?game=pacman&level=${LEVEL.margins}&difficulty=hard`, 'extra');
    await arcade.holdFrames();
    await arcade.key('right');
    await arcade.passFrames(30, 10);
    const rows = await page.locator('#stage canvas').evaluate(paintedCells);
    expect(rows).toEqual(['#########', '#      ##', ...Array(5).fill('#########')]);
  });
}
