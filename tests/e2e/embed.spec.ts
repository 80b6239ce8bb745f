import { enterFrame, fromTheDocs, openHost, openInFrame, post, siteUrl } from './support/hosts';
import { LEVEL } from './support/sites';
import { expect, test } from './support/test';

const heard = (page) => page.evaluate(() => window.heard);
const heardTypes = async (page) => (await heard(page)).map(({ type }) => type).join(' ');
const withScript = (html) => `<script src="${siteUrl('extra/embed.js')}"></script>${html}`;

test.describe('messages', () => {
  test('tell a connected host a whole round and the quitting, also from a sandbox', async ({ arcade, page }) => {
    await openInFrame(arcade, '', 'sandbox="allow-scripts"');
    const round = { trio: 1, game: 'pacman', mode: 'time-trial', difficulty: 'hard', level: LEVEL.sprint, seed: 7 };
    await post(page, { trio: 1, type: 'connect' });
    await post(page, { ...round, type: 'start' });
    await arcade.expectStatus('ready');
    await arcade.clickIntoFrame(() => page.mouse.click(400, 250));
    await arcade.key('right');
    await arcade.expectStatus('won');
    await arcade.pressAll('quit y');
    await expect
      .poll(() => heard(page))
      .toEqual([
        { trio: 1, type: 'ready' },
        { ...round, type: 'start' },
        ...[1, 2, 3, 4, 5].map((score) => ({ trio: 1, type: 'score', game: 'pacman', score })),
        { ...round, type: 'end', outcome: 'won', score: 5, timeMs: 450, replay: expect.stringMatching(/^replay1-/) },
        { trio: 1, type: 'quit' },
      ]);
  });

  test('change nothing before connect, from another window, or when malformed', async ({ arcade, page }) => {
    await openInFrame(arcade, '?game=pacman');
    const start = { trio: 1, type: 'start', game: 'dice-duel' };
    await post(page, start);
    await page.evaluate(
      () =>
        new Promise((onload) =>
          document.body.append(Object.assign(document.createElement('iframe'), { srcdoc: 'An ad', onload })),
        ),
    );
    const fromOthers = async (data) => {
      await page.frames()[2].evaluate((message) => window.parent.frames[0].postMessage(message, '*'), data);
      await arcade.view.evaluate((message) => window.postMessage(message, '*'), data);
    };
    await fromOthers({ trio: 1, type: 'connect' });
    await post(page, { trio: 1, type: 'connect' });
    await fromOthers(start);
    for (const data of [null, 'pause', { type: 'pause' }, { ...start, trio: 2 }, { ...start, seed: '1' }])
      await post(page, data);
    await expect.poll(() => heardTypes(page)).toBe('ready error error');
    await arcade.passFrames(5);
    await arcade.expectScene('pacman');
    await arcade.expectStatus('ready');
  });
});

test("the manual's two lines run the game", async ({ arcade, page }) => {
  await openHost(
    page,
    fromTheDocs('embedding', 'html')[0].replace('https://games.example/trio-arcade/', siteUrl('shipped/')),
  );
  await enterFrame(arcade);
  await arcade.button('Play').click();
  await arcade.key('left');
  await arcade.expectStatus('playing');
});

test('the element maps its attributes, and keeps calls until the game is ready', async ({ arcade, page }) => {
  const call = "document.querySelector('trio-arcade').start({ game: 'robot-lab', level: 2 })";
  await openHost(
    page,
    withScript(
      `<trio-arcade lang="de" muted games="robot-lab" sandbox="allow-scripts"></trio-arcade><script>${call}</script>`,
    ),
  );
  await enterFrame(arcade);
  await arcade.expectScene('robot-lab');
  await expect(arcade.button('Ton')).toHaveAttribute('aria-pressed', 'false');
  await page.locator('trio-arcade').evaluate((element) => element.removeAttribute('muted'));
  await expect(arcade.button('Ton')).toHaveAttribute('aria-pressed', 'true');
  await arcade.key('confirm');
  await arcade.expectStatus('playing');

  await page.locator('trio-arcade').evaluate((element) => element.setAttribute('game', 'dice-duel'));
  await enterFrame(arcade);
  await arcade.expectScene('dice-duel');
  expect(await page.evaluate(() => history.length)).toBe(2);
});

test('two elements do not disturb each other, and one that is removed leaves nothing behind', async ({
  arcade,
  page,
  context,
}) => {
  const element = '<trio-arcade game="pacman" style="display: inline-block; width: 440px"></trio-arcade>';
  await openHost(page, withScript(`<br>${element}${element}`));
  const elements = page.locator('trio-arcade');
  await page.waitForFunction(() => [...document.querySelectorAll('trio-arcade')].every(({ ready }) => ready));
  await elements.evaluateAll((all) => {
    window.events = [];
    for (const [index, one] of all.entries()) {
      for (const type of ['start', 'pause', 'score']) one.addEventListener(type, () => window.events.push(index));
    }
  });
  await enterFrame(arcade, 1);
  await arcade.clickIntoFrame(() => elements.nth(1).click());
  // The same pad shows in both frames.
  for (const index of [0, 1]) {
    await enterFrame(arcade, index);
    await (await arcade.plugPad())('left');
  }
  await arcade.expectStatus('playing');
  await elements.nth(1).evaluate((second) => second.pause());
  await arcade.expectStatus('paused');
  await enterFrame(arcade, 0);
  await arcade.expectStatus('ready');
  await page.evaluate(() => window.postMessage({ trio: 1, type: 'pause' }, '*'));
  expect(new Set(await page.evaluate(() => window.events))).toEqual(new Set([1]));

  const inspector = await context.newCDPSession(page);
  const countListeners = async () => {
    const { result } = await inspector.send('Runtime.evaluate', { expression: 'window' });
    const { listeners } = await inspector.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    return listeners.filter(({ type }) => type === 'message').length;
  };
  const before = await countListeners();
  await elements.nth(1).evaluate((second) => second.remove());
  expect(await countListeners()).toBe(before - 1);
  await expect.poll(() => page.frames().length).toBe(2);
  await arcade.passFrames(2);
  await (await arcade.plugPad())('left');
  await arcade.expectStatus('playing');
});

test('a host written for the first release shows live scores, pauses and resumes, and lists the result', async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(siteUrl('released/host/index.html'));
  await page
    .locator('trio-arcade')
    .evaluate((element, level) => element.start({ game: 'pacman', difficulty: 'hard', level }), LEVEL.sprint);
  await enterFrame(arcade);
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
  await arcade.key('right');
  await arcade.passFrames(10);
  await expect(page.locator('#score')).toHaveText('2');
  await page.getByRole('button', { name: 'Pause' }).click();
  await arcade.expectStatus('paused');
  await arcade.pressAll('pause confirm');
  await arcade.passFrames(60);
  await expect(page.locator('#score')).toHaveText('2');
  await page.getByRole('button', { name: 'Resume' }).click();
  await arcade.expectStatus('playing');
  await arcade.holdFrames(false);
  await expect(page.locator('#results')).toHaveText('pacman: won with 5 in 0.5 s');
});

test('on a narrow page the element stands upright, lets the page scroll, and keeps its pause through a reload', async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await openHost(page, withScript('<trio-arcade></trio-arcade>'));
  await enterFrame(arcade);
  const element = page.locator('trio-arcade');
  expect((await element.boundingBox()).height).toBe(640);
  await element.hover();
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => window.scrollY > 0);

  await element.evaluate((one) => one.pause());
  await element.evaluate((one) => one.setAttribute('game', 'pacman'));
  await enterFrame(arcade);
  await arcade.expectStatus('paused');
});
