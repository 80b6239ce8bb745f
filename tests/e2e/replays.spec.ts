import { openInFrame, post, verifyInNode } from './support/hosts';
import { duelUntil, isOver } from './support/play-through';
import { REPLAYS } from './support/sample-replays';
import { LEVEL } from './support/sites';
import { expect, test } from './support/test';

const heard = (page, type) =>
  page.evaluate((wanted) => window.heard.filter((message) => message.type === wanted), type);

async function connect(arcade, query) {
  await openInFrame(arcade, query);
  await post(arcade.page, { trio: 1, type: 'connect' });
  await arcade.view.evaluate(() => window.focus());
  await arcade.expectFocus();
  await arcade.holdFrames();
}

async function pauseAWhile(arcade) {
  await arcade.key('pause');
  await arcade.passFrames(7, 13);
  await arcade.key('pause');
}

async function expectEndToVerify(page) {
  await expect.poll(() => heard(page, 'end')).toHaveLength(1);
  // A message numbers its level, and a verdict names it.
  const [{ trio, type, replay, level, ...result }] = await heard(page, 'end');
  expect(verifyInNode(replay)).toMatchObject({ ok: true, official: true, ...result });
  return result;
}

test.describe('played at an uneven frame rate and with pauses, Node verifies the same score and tick', () => {
  for (const mode of ['time-trial', 'arcade']) {
    test(mode, async ({ arcade, page }) => {
      await connect(arcade, `?game=pacman&mode=${mode}&difficulty=hard&seed=11`);
      const ways = 'left up right up left down right down'.split(' ');
      for (let turn = 0; !(await isOver(arcade)()); turn++) {
        await arcade.key(ways[turn % ways.length]);
        if (turn === 2 || turn === 5) await pauseAWhile(arcade);
        await arcade.passFrames(turn < 16 ? 5 : 20, turn < 16 ? [144, 23, 61, 11][turn % 4] : 11);
      }
      expect((await expectEndToVerify(page)).score).toBeGreaterThan(0);
    });
  }

  test('DiceDuel', async ({ arcade, page }) => {
    await connect(arcade, '?game=dice-duel&mode=press&seed=3');
    await arcade.key('confirm');
    await pauseAWhile(arcade);
    await duelUntil(arcade, isOver(arcade));
    await expectEndToVerify(page);
  });

  test('RobotLab', async ({ arcade, page }) => {
    await connect(arcade, '?game=robot-lab');
    await arcade.pressAll('confirm right');
    await pauseAWhile(arcade);
    await arcade.pressAll('confirm KeyR KeyR');
    expect(await expectEndToVerify(page)).toMatchObject({ score: 2 });
  });
});

test('a replay link is watched with pause, speed and seek, and the host takes it for no round', async ({
  arcade,
  page,
}) => {
  await connect(arcade, `#replay=${REPLAYS['Time Trial']}`);
  const position = arcade.view.getByRole('slider');
  await arcade.expectScene('pacman');
  await arcade.button('Stop the replay').click();
  const { width } = await position.boundingBox();
  await position.click({ position: { x: width / 2, y: 30 } });
  await arcade.passFrames(20, 10);
  await expect(position).toHaveAttribute('aria-valuetext', '0:12');
  await arcade.pressAll('Comma');
  for (const name of ['Speed: 1×', 'Play the replay']) await arcade.button(name).click();
  await arcade.passFrames(60, 20);
  await expect(position).toHaveAttribute('aria-valuetext', '0:13');
  await arcade.pressAll('Period Period Period');
  // A seek takes as many frames as the machine needs.
  await arcade.passFramesUntil(arcade.view.locator('html[data-status=won]'));
  await arcade.expectStatus('won');
  expect([await heard(page, 'start'), await heard(page, 'end')]).toEqual([[], []]);

  await arcade.button('Race').click();
  await arcade.expectStatus('ready');
  await expect(arcade.view.locator('.time-to-beat')).toContainText('0:24.98');
});

for (const name of ['Press', 'a puzzle']) {
  test(`the replay of ${name} plays to its end, and starts over`, async ({ arcade }) => {
    await arcade.open(`#replay=${REPLAYS[name]}`);
    const position = arcade.view.getByRole('slider');
    await expect(position).toBeVisible();
    await arcade.holdFrames();
    const { width } = await position.boundingBox();
    await position.click({ position: { x: width * 0.9, y: 30 } });
    while (!(await isOver(arcade)())) await arcade.passFrames(20, 10);
    await arcade.button('Play the replay').click();
    await expect(position).toHaveAttribute('aria-valuenow', '0');
  });
}

test("one's own round is watched from its result, and the time to beat outlasts that", async ({ arcade, page }) => {
  await arcade.open(`?game=pacman&level=${LEVEL.sprint}&difficulty=hard`, 'extra');
  await arcade.key('right');
  await arcade.button('Watch the replay').click();
  await arcade.button('Share the replay').click();
  expect(verifyInNode(await page.getByRole('textbox').inputValue())).toMatchObject({
    ok: true,
    official: false,
    score: 5,
  });
  await arcade.key('back');
  await arcade.key('back');
  await expect(page.getByRole('dialog')).toContainText('New record');
  await arcade.button('Watch the replay').click();
  await arcade.button('Result').click();
  await arcade.button('Play again').click();
  await expect(page.locator('.time-to-beat')).toContainText('0:00.45');
});

test('a solved puzzle leads on to the next after its replay has been watched', async ({ arcade }) => {
  await arcade.open('?game=robot-lab');
  await arcade.pressAll('confirm right confirm KeyR KeyR');
  await arcade.button('Watch the replay').click();
  await arcade.button('Result').click();
  await arcade.button('Next puzzle').click();
  await arcade.expectStatus('ready');
});

test('an early loss offers an easier round, and its link keeps the theme and can be raced', async ({
  arcade,
  page,
}) => {
  await arcade.open(`?game=pacman&level=${LEVEL.trap}&theme=lantern`, 'extra');
  await arcade.key('right');
  await arcade.button('Share the replay').click();
  const link = await page.getByRole('textbox').inputValue();
  expect(link).toContain('/extra/?theme=lantern#replay=');
  await arcade.key('back');
  await arcade.button('Try Easy').click();
  await arcade.key('right');
  await arcade.button('Menu').click();
  await expect(page.getByRole('radio', { name: 'Easy' })).toBeChecked();

  await page.goto(link);
  await arcade.button('Race').click();
  await arcade.key('right');
  await expect(page.getByRole('dialog')).toContainText('You tied with your friend');
});

test("a code is opened from Records, and Arcade is raced against the friend's score", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.openTool('Records');
  await arcade.button('Open a replay').click();
  await page.getByRole('textbox').fill('Hello');
  await arcade.button('Open the text').click();
  await expect(page.getByText('not a Trio Arcade replay')).toBeVisible();
  await page.getByRole('textbox').fill(REPLAYS.Arcade);
  await arcade.button('Open the text').click();
  await arcade.button('Race').click();
  await expect(page.locator('.time-to-beat b')).toHaveText(String(verifyInNode(REPLAYS.Arcade).score));
});

test('a broken replay link says why', async ({ arcade, page }) => {
  await arcade.open(`#replay=${REPLAYS.Arcade.slice(0, 300)}`);
  await expect(page.getByRole('dialog')).toContainText('cut off');
});

test('the page answers while a replay is checked, and while it seeks', async ({ arcade, page }) => {
  // On a clock that races, each slice of work gets one tick done, as on a very slow device.
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    let ahead = 0;
    performance.now = () => {
      if (window.isSlow) ahead += 10;
      return now() + ahead;
    };
  });
  const setSlow = (isSlow) => page.evaluate((value) => Object.assign(window, { isSlow: value }).isSlow, isSlow);
  const follow = (mark) => page.evaluate((hash) => (location.hash = hash), `replay=${REPLAYS.Arcade}${mark}`);
  const checking = page.getByRole('dialog', { name: 'Checking the replay' });
  await arcade.open();
  await setSlow(true);
  await follow('');
  await checking.getByRole('button', { name: 'Cancel' }).click();
  await expect(checking).toBeHidden();
  await arcade.expectScene('menu');

  await follow('.');
  await expect(checking).toBeVisible();
  await setSlow(false);
  await arcade.button('Stop the replay').click();
  const position = arcade.view.getByRole('slider');
  await setSlow(true);
  await position.click({ position: { x: (await position.boundingBox()).width * 0.9, y: 30 } });
  await expect(position).toContainText('Loading');
  await arcade.button('Speed: 1×').click();
  await expect(arcade.button('Speed: 2×')).toBeVisible();
  await setSlow(false);
  await expect(position).not.toContainText('Loading');
});
