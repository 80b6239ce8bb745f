import { duelUntil, isOver } from './support/play-through';
import { LEVEL } from './support/sites';
import { expect, test } from './support/test';

/** Opens every screen and comes back from it. `use` works a control, and `steer` wins the sprint maze. */
async function visitEverything(arcade, use, steer) {
  const { page } = arcade;
  // What lies under a dialog keeps its buttons, but cannot be used.
  const press = (name) => use(arcade.button(name).and(page.locator(':not([inert] *)')));
  const pick = (name) => use(page.getByRole('radio', { name }), false);
  const seen = (name) => expect(page.getByRole('dialog', { name })).toBeVisible();
  const through = async (button, dialog, way = 'Close') => {
    await press(button);
    await seen(dialog);
    await press(way);
    await expect(page.getByRole('dialog', { name: dialog })).toBeHidden();
  };
  const leave = async () => {
    await press('Pause');
    await press('Menu');
    await arcade.expectScene('menu');
  };

  await press('Daily challenges 0 of 3 played');
  await through('Past days', / 20\d\d$/);
  await press('Close');
  await through('More', 'More');
  for (const name of ['Badges', 'How to play', 'Records', 'My mazes']) {
    await press('More');
    await through(name, name);
  }
  await press('More');
  await through('Language', 'Language', 'English');
  await press('More');
  await press('Settings');
  await pick('Display');
  await pick('Controls');
  await press('Up, Keyboard: Up arrow');
  await seen('Press a key');
  await use(arcade.button('Cancel'), 'back');
  await pick('Data');
  await through('Export', 'Export');
  await through('Import', 'Import', 'Cancel');
  await press('Close');
  await press('More');
  await through('Quit', 'Quit', 'No');

  await press('Play');
  await use(arcade.button('Pause'), 'pause');
  await through('Settings', 'Settings');
  await through('How to play', 'How to play');
  await press('Continue');
  await steer();
  await seen('Maze cleared!');
  await press('Menu');

  await pick(/^DiceDuel/);
  await press('Play');
  await through('Your dice', 'Your dice');
  await leave();
  await pick('Classic');
  await press('Play');
  await through('Rename Hans', 'Name of player 1', 'Done');
  await leave();
  await pick(/^RobotLab/);
  await press('Play');
  await press('Skip');
  await through('Puzzle map', 'The factory');
  await leave();
  await pick('Bench');
  await press('Play');
  await through('Numbers', 'Up to 12', 'Cancel');
  await leave();
  await press('More');
  await press('Quit');
  await press('Yes');
  await arcade.expectScene('goodbye');
  await press('Back to the games');
  await arcade.expectScene('menu');
}

test.describe('every screen is reached, and left', () => {
  test.use({ hasTouch: true });
  test.beforeEach(({ arcade }) => arcade.open(`?level=${LEVEL.sprint}&difficulty=hard`, 'extra'));

  for (const device of ['keyboard', 'pad']) {
    test(`by ${device} alone`, async ({ arcade }) => {
      const press = device === 'pad' ? await arcade.plugPad() : arcade.key;
      const use = async (control, action = 'confirm') => {
        if (action === 'confirm' || !action) await arcade.reach(control, press);
        if (action) await press(action);
      };
      await visitEverything(arcade, use, () => press('right'));
    });
  }

  test('by touch alone', async ({ arcade, page, context }) => {
    const screen = await context.newCDPSession(page);
    const swipe = async () => {
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 200, y: 300 }] });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 280, y: 300 }] });
      // A finger that lifts at speed is a fling, and the browser takes the next tap as the one that stops it.
      const timestamp = Date.now() / 1000 + 0.2;
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    };
    await visitEverything(arcade, (control) => control.tap(), swipe);
  });
});

test.describe('by roles and accessible names alone', () => {
  test('a game of DiceDuel is finished', async ({ arcade, page }) => {
    await arcade.open('?seed=8&mode=classic');
    await page.getByRole('radio', { name: /^DiceDuel/ }).click();
    await arcade.button('Play').click();
    await arcade.holdFrames();
    await duelUntil(arcade, isOver(arcade), () =>
      page.getByRole('button', { name: /^(Roll|Faster)$/ }).dispatchEvent('click'),
    );
    await expect(page.getByRole('log')).toContainText(/Hans .*\d/);
    await arcade.passFrames(20, 10);
    await expect(page.getByRole('dialog', { name: /wins!$/ })).toBeVisible();
  });

  test('a RobotLab puzzle is solved', async ({ arcade, page }) => {
    await arcade.open();
    await page.getByRole('radio', { name: /^RobotLab/ }).click();
    for (const name of ['Play', 'Skip', 'Power R2D2', 'Speak R2D2', 'Run']) await arcade.button(name).click();
    await expect(
      page.getByRole('dialog', { name: 'All delivered!' }).getByRole('img', { name: 'Stars: 2 of 2' }),
    ).toBeVisible();
  });
});
