import { journeyFrames, rushFrames } from '../../bench/bots/expert-frames';
import { verifyInNode } from './support/hosts';
import { pretendGpu } from './support/stand-ins';
import { expect, test } from './support/test';

async function sharedReplay(arcade) {
  await arcade.button('Share the replay').click();
  return verifyInNode(await arcade.page.getByRole('textbox').inputValue());
}

test('a new player clears level 1 by pad alone, and one press leads to level 2', async ({ arcade, page }) => {
  await arcade.open('?seed=1');
  const pad = await arcade.plugPad();
  await pad('confirm');
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
  await arcade.steer(journeyFrames(1, 'normal', 1).presses, pad);
  await arcade.expectStatus('won');
  await arcade.passFrames(60);
  await expect(page.getByRole('dialog', { name: 'Level cleared!' })).toContainText('3 of 90');

  await pad('confirm');
  await arcade.expectStatus('ready');
  await expect(page.getByText('1-2', { exact: true })).toBeVisible();
  await arcade.open();
  await expect(page.getByRole('spinbutton', { name: 'Level' })).toContainText('Level 1-2');
});

test('a boss is beaten, which opens the next world on the map', async ({ arcade, page }) => {
  const { round, presses } = journeyFrames(6, 'normal', 1);
  await arcade.open('?game=pacman&mode=journey&level=6&seed=1');
  await arcade.holdFrames();
  await arcade.steer(presses);
  await arcade.passFramesUntil(page.getByRole('dialog', { name: 'Bramble is beaten!' }));
  await expect(page.getByRole('dialog')).toContainText(/0\.\d s too slow.*New world: /);
  await expect(page.locator('.new-world img')).toBeVisible();
  expect(await sharedReplay(arcade)).toMatchObject({ ok: true, official: true, outcome: 'won', ticks: round.tick });

  await arcade.key('back');
  await arcade.button('Map').click();
  await expect(arcade.button('2-2, not reached yet')).toBeDisabled();
  await arcade.button(/^2-1 /).click();
  await arcade.expectStatus('ready');
});

test("the browser's Back closes the map, and stays on the site", async ({ arcade, page }) => {
  await arcade.open('?mode=journey&level=2');
  await arcade.button('World map').click();
  await expect(page.getByRole('dialog', { name: /^World map/ })).toBeVisible();
  await page.waitForFunction(() => history.state?.depth);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(arcade.button('Play')).toBeVisible();
});

test('three losses offer to skip a level', async ({ arcade, page }) => {
  await arcade.open('?game=pacman&mode=journey&level=6&difficulty=hard&seed=1');
  await arcade.holdFrames();
  for (const losses of [1, 2, 3]) {
    await arcade.expectStatus('ready');
    await arcade.key('left');
    await arcade.passFramesUntil(page.getByRole('dialog', { name: 'Out of hearts' }));
    await expect(arcade.button('Skip')).toHaveCount(Number(losses === 3));
    await arcade.button(losses === 3 ? 'Skip' : 'Play again').click();
  }
  await expect(page.getByText('2-1', { exact: true })).toBeVisible();
});

test('a loss gives advice about the ghost, and the second offers an easier try', async ({ arcade, page }) => {
  await arcade.open('?game=pacman&mode=journey&level=4&difficulty=hard&seed=1');
  await arcade.holdFrames();
  for (const losses of [1, 2]) {
    await arcade.expectStatus('ready');
    await arcade.key('left');
    await arcade.passFramesUntil(page.getByRole('dialog', { name: 'Out of hearts' }));
    await expect(page.getByRole('dialog')).toContainText(/Keep running!|This one (hunts you|only wanders)/);
    await expect(arcade.button('Try Normal')).toHaveCount(Number(losses === 2));
    await arcade.button(losses === 2 ? 'Try Normal' : 'Play again').click();
  }
  await arcade.expectStatus('ready');
  await expect(page.getByText('1-4', { exact: true })).toBeVisible();
  expect(await page.evaluate(() => JSON.parse(localStorage['trio-arcade']).settings.difficulty)).toBe('normal');
});

test("Rush's hint shows the bonus that brings new dots", async ({ arcade, page }) => {
  const { presses, events } = rushFrames(1, 1, 1000);
  await arcade.open('?game=pacman&mode=rush&seed=1');
  await arcade.holdFrames();
  await arcade.steer(presses.slice(0, events.find(({ type }) => type === 'bonus-appeared').frame + 10));
  await expect(page.getByText(/^Eat the .*for new dots!/).locator('img')).toBeVisible();
});

test('a Rush is played to its end, enters the table, and its replay verifies in Node', async ({ arcade, page }) => {
  const { presses, events } = rushFrames(1, 1, 8);
  await page.setViewportSize({ width: 640, height: 360 });
  await arcade.open('?game=pacman&mode=rush&seed=1');
  await arcade.holdFrames();
  // The expert plays until it has eaten a train. The rest passes at six ticks a frame.
  await arcade.steer(presses.slice(0, events.find(({ type }) => type === 'train-eaten').frame));
  await arcade.passFramesUntil(page.getByRole('dialog', { name: /Time is up|New record/ }));
  await arcade.expectStatus('won');
  const verdict = await sharedReplay(arcade);
  expect(verdict).toMatchObject({ ok: true, official: true, mode: 'rush', outcome: 'won' });

  await arcade.open();
  await arcade.openTool('Records');
  await arcade.radio('Rush').last().click();
  const row = page.getByRole('row', { name: /Train of/ });
  expect((await row.innerText()).replace(/,/g, '')).toContain(String(verdict.score));
});

test('the dark and its boss are drawn under WebGL @webgl', async ({ arcade, page }) => {
  await page.addInitScript(pretendGpu);
  await page.setViewportSize({ width: 640, height: 360 });
  await arcade.open('?game=pacman&mode=journey&level=30&seed=1');
  await arcade.holdFrames();
  await arcade.key('left');
  await arcade.passFrames(30, 10);
  await expect(page.getByRole('timer')).toHaveText(/0:0[23]/);
});
