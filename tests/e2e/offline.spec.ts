import { enterFrame, playEveryGame, SPRINT, siteUrl } from './support/hosts';
import { installFaults } from './support/install-faults';
import { test } from './support/own-server';
import { expect } from './support/test';

test.use({ serviceWorkers: 'allow' });

const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** Resolves when a new version has taken over. */
function update(page) {
  return page.evaluate(async () => {
    // Chromium can put a takeover off for minutes if the old worker is busy with the page's own downloads.
    await window.trioChunks.fetchAll();
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
}

test('it plays under the documented Content-Security-Policy, and can be installed', async ({
  arcade,
  page,
  context,
  server,
}) => {
  await page.goto(`${server.url}${SPRINT}`);
  await playEveryGame(arcade);
  expect(await page.evaluate(installFaults)).toEqual([]);
  // Only a full browser has an opinion of its own.
  const { installabilityErrors } = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
  // A test's profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).name]).toEqual([[], 'Trio Arcade']);
});

test('it plays offline after one visit, at any address', async ({ arcade, page, server }) => {
  await page.goto(server.url);
  await untilCached(page);
  server.stop();
  await page.goto(`${server.url}${SPRINT}`);
  await playEveryGame(arcade);
});

test('a new version waits for the next visit while a round is on, and keeps the saves', async ({
  arcade,
  page,
  server,
}) => {
  server.site = 'shipped';
  await page.goto(`${server.url}?mode=time-trial`);
  await untilCached(page);
  await page.getByRole('radio', { name: 'Easy' }).click();
  await arcade.key('confirm');
  await arcade.holdFrames();
  await arcade.key('left');
  server.site = 'extra';
  await update(page);
  await arcade.passFrames(30);
  await arcade.expectStatus('playing');

  server.stop();
  await page.reload();
  await expect(page.getByText('Maze 1 of 12')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Easy' })).toBeChecked();
});

test('a new version comes at once where nothing has been touched yet', async ({ arcade, page, server }) => {
  server.site = 'shipped';
  await page.goto(`${server.url}?mode=time-trial`);
  await untilCached(page);
  server.site = 'extra';
  await page.reload();
  // Chromium puts off updates until the page has gone idle, which drawing without a GPU can prevent.
  await arcade.holdFrames();
  await expect(page.getByText('Maze 1 of 12')).toBeVisible();
});

test('no service worker is registered from a frame', async ({ arcade, page }) => {
  await page.goto(siteUrl('released/host/index.html'));
  await enterFrame(arcade);
  await arcade.button('Play').click();
  await arcade.expectStatus('ready');
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
