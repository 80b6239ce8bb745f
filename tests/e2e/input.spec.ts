import { LEVEL } from './support/sites';
import { expect, test } from './support/test';

const LONG_ROUND = `?game=pacman&level=${LEVEL.long}`;
const SPRINT = `?game=pacman&level=${LEVEL.sprint}&difficulty=hard`;

async function startLongRound(arcade, press = arcade.key) {
  await press('right');
  await arcade.expectStatus('playing');
}

async function expectClockStopped(arcade) {
  await arcade.expectStatus('paused');
  const clock = arcade.page.locator('[role=timer]');
  const before = await clock.textContent();
  await arcade.passFrames(20);
  await expect(clock).toHaveText(before);
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test.describe('pausing', () => {
  test.beforeEach(({ arcade }) => arcade.open(LONG_ROUND, 'extra'));

  for (const key of ['KeyP', 'Escape']) {
    test(`by ${key}`, async ({ arcade }) => {
      await startLongRound(arcade);
      await arcade.key(key);
      await expectClockStopped(arcade);
      await arcade.key(key);
      await arcade.expectStatus('playing');
    });
  }

  test('by lost focus, until a click', async ({ arcade, page }) => {
    await startLongRound(arcade);
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    await expectClockStopped(arcade);
    await expect(arcade.button('Click to continue')).toBeVisible();
    await page.mouse.click(20, 300);
    await arcade.expectStatus('playing');
  });

  test('by a hidden tab, until the player is back and ready', async ({ arcade, page }) => {
    await startLongRound(arcade);
    await setHidden(page, true);
    await expectClockStopped(arcade);
    await setHidden(page, false);
    await expectClockStopped(arcade);
    await arcade.key('confirm');
    await arcade.expectStatus('playing');
  });

  test('by unplugging the pad in use, until another takes over', async ({ arcade, page }) => {
    await startLongRound(arcade, await arcade.plugPad(1));
    await arcade.unplugPad(1);
    await expectClockStopped(arcade);
    await expect(page.getByText('The gamepad is gone')).toBeVisible();
    const other = await arcade.plugPad(3);
    await other('confirm');
    await arcade.expectStatus('playing');
  });

  test('by the quit question, which "no" ends and "yes" follows with a goodbye', async ({ arcade }) => {
    await startLongRound(arcade);
    await arcade.key('quit');
    await expectClockStopped(arcade);
    await arcade.key('n');
    await arcade.expectStatus('playing');
    await arcade.key('quit');
    await arcade.key('j');
    await arcade.expectScene('goodbye');
    await expect(arcade.html).not.toHaveAttribute('data-status');
    await arcade.key('confirm');
    await arcade.expectScene('menu');
  });
});

test('Q asks on the menu, the pause dialog and the result, and gives the focus back', async ({ arcade, page }) => {
  const askAndStay = async (focused) => {
    await expect(arcade.button(focused)).toBeFocused();
    await arcade.key('quit');
    await expect(page.getByRole('dialog', { name: 'Quit Trio Arcade?' })).toBeVisible();
    await arcade.key('back');
    await expect(arcade.button(focused)).toBeFocused();
  };
  await arcade.open(`?level=${LEVEL.sprint}`, 'extra');
  await askAndStay('Play');
  await arcade.key('confirm');
  await arcade.key('pause');
  await askAndStay('Continue');
  await arcade.key('confirm');
  await arcade.key('right');
  await askAndStay('Play again');
});

test('the quit question offers the menu during a round', async ({ arcade, page }) => {
  await arcade.open(`?level=${LEVEL.sprint}`, 'extra');
  await arcade.key('confirm');
  await arcade.key('pause');
  await arcade.key('quit');
  const question = page.getByRole('dialog', { name: 'Quit Trio Arcade?' });
  await expect(question.getByRole('button', { name: 'No' })).toBeFocused();
  await question.getByRole('button', { name: 'Menu' }).click();
  await arcade.expectScene('menu');
  await expect(question).toBeHidden();
});

for (const [name, axes, axis, value] of [
  ['its left stick', [0, 0], 0, 0.8],
  ['a D-pad on axes', [0, 0, -1, 0, 0, -1, 0, 0], 6, 1],
  ['a hat', [0, 0, 0, 0, 0, 0, -1, 0, 0, 3.28], 9, -3 / 7],
]) {
  test(`a non-standard pad steers with ${name}`, async ({ arcade }) => {
    await arcade.open(SPRINT, 'extra');
    await arcade.plugPad(1, { mapping: '', axes, buttons: 12 });
    await arcade.passFrames(5);
    await arcade.expectStatus('ready');
    await arcade.setAxis(1, axis, value);
    await arcade.expectStatus('won');
  });
}

test('the mouse alone plays a round', async ({ arcade, page }) => {
  await arcade.open(`?level=${LEVEL.sprint}`, 'extra');
  await arcade.button('Play').click();
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(360, 305);
  await arcade.expectStatus('won');
  await page.mouse.up();
  await arcade.button('Menu').click();
  await arcade.expectScene('menu');
});

test.describe('on an upright phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the maze is turned, and a swipe steers before the finger lifts', async ({ arcade, page, context }) => {
    await arcade.open(`?level=${LEVEL.margins}`, 'extra');
    await arcade.button('Play').tap();
    await expect(page.getByText('Swipe to start')).toBeVisible();
    const screen = await context.newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 200, y: 300 }] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 204, y: 360 }] });
    // The long side of the ring, which lies across in the file.
    await expect(page.getByText('6 / 19')).toBeVisible();
  });
});
