// Parts that load on demand: late, never, or from a server that has moved on to another version.
import { readdirSync } from 'node:fs';
import { playEveryGame, SPRINT } from './support/hosts';
import { test } from './support/own-server';
import { expect } from './support/test';

const ENGINE = /engine-/;
const LAZY = /assets\/(?!index|logo)/;

const dialog = (page, name) => page.getByRole('dialog', { name });
const radio = (page, name) => page.getByRole('radio', { name });

/** The browser logs each file that it could not get, also while the test is ending. */
function forgiveFailedFiles(arcade) {
  arcade.forgiven = /Failed to load resource|Refused to (apply|execute)/;
}

async function openMenu({ arcade, page, server }, query = '') {
  await page.goto(server.url + query, { waitUntil: 'commit' });
  await arcade.expectScene('menu');
}

test('the menu works by keys and pad with nothing but the first download, and Play is not lost', async ({
  arcade,
  page,
  server,
}) => {
  const release = server.stall(LAZY);
  await openMenu({ arcade, page, server });
  await arcade.key('right');
  await expect(radio(page, 'DiceDuel')).toBeChecked();
  const pad = await arcade.plugPad();
  await arcade.pressAll('up right', pad);
  await expect(radio(page, 'Hard')).toBeChecked();

  // The second and third are an impatient player's, and must not call the first off.
  for (let press = 0; press < 3; press++) await page.keyboard.press('Enter');
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
  release();
  await arcade.expectScene('dice-duel');
  await arcade.expectStatus('ready');
  await arcade.pressAll('confirm confirm confirm pause');
  await arcade.button('Menu').click();
  await expect(arcade.button(/^Continue/)).toContainText('Quest · Hard');
});

// A careless place in build/chunk-groups.ts would make them wait for it.
test('the pages open without Phaser', async ({ arcade, page, server }) => {
  const release = server.stall(ENGINE);
  await openMenu({ arcade, page, server });
  await arcade.button(/^Daily challenges/).click();
  await expect(dialog(page, /Daily challenges/)).toBeVisible();
  await page.keyboard.press('Escape');
  await arcade.openTool('Settings');
  await expect(dialog(page, 'Settings')).toBeVisible();
  release();
});

test('a wait that is called off does not start the game later', async ({ arcade, page, server }) => {
  const release = server.stall(ENGINE);
  await openMenu({ arcade, page, server });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.keyboard.press('Escape');
  release();
  await expect(page.locator('#stage canvas')).toBeAttached();
  await page.waitForLoadState('networkidle');
  await arcade.expectScene('menu');
  await arcade.key('confirm');
  await arcade.expectScene('pacman');
});

test('nothing but the chosen game is fetched until the player is busy, and then everything is', async ({
  arcade,
  page,
  server,
}) => {
  await openMenu({ arcade, page, server }, SPRINT);
  await page.waitForLoadState('networkidle');
  expect(server.asked.filter((file) => /editor|maker|lab-floor|catalogues|lantern/.test(file))).toEqual([]);

  await arcade.pressAll('confirm up');
  const files = readdirSync(`${process.env.SITES_FOLDER}/extra/assets`).filter((file) => !file.endsWith('.svg'));
  await expect.poll(() => files.filter((file) => !server.asked.includes(`/assets/${file}`))).toEqual([]);
  await page.waitForLoadState('networkidle');

  // So this tab no longer needs the server, whatever version that has by now.
  await expect
    .poll(() =>
      page.evaluate(
        () => performance.getEntriesByType('resource').filter(({ name }) => /assets.*s$/.test(name)).length,
      ),
    )
    .toBe(files.length);
  server.stop();
  await arcade.key('pause');
  await arcade.button('Menu').click();
  await arcade.chooseLanguage('Deutsch');
  await arcade.chooseLanguage('English');
  await playEveryGame(arcade);
});

const play = (arcade) => arcade.button('Play').click();
for (const [part, files, ask, isThere] of [
  ['a game', ENGINE, play, (page) => page.getByRole('button', { name: 'Pause' })],
  ['a stylesheet', /game-.*css/, play, (page) => page.getByRole('button', { name: 'Pause' })],
  ['the editor', /editor/, (arcade) => arcade.openTool('Maze editor'), (page) => page.getByRole('application')],
  ['a page', /pages/, (arcade) => arcade.openTool('Settings'), (page) => dialog(page, 'Settings')],
  ['a language', /catalogues/, (arcade) => arcade.chooseLanguage('Deutsch'), (page) => radio(page, 'Leicht')],
]) {
  test(`${part} that fails to load says so, and can be tried again`, async ({ arcade, page, server }) => {
    server.failing = files;
    await openMenu({ arcade, page, server });
    await ask(arcade);
    await expect(dialog(page, 'This could not be loaded')).toBeVisible();
    server.failing = undefined;
    await arcade.key('confirm');
    await expect(isThere(page)).toBeVisible();
    forgiveFailedFiles(arcade);
  });
}

test('a theme that fails to load leaves the other one in use', async ({ arcade, page, server }) => {
  server.failing = /themes.lantern/;
  await openMenu({ arcade, page, server }, '?theme=lantern');
  await dialog(page, 'This could not be loaded').getByRole('button', { name: 'Cancel' }).click();
  await arcade.button('Play').click();
  await arcade.expectStatus('ready');
  await expect(arcade.html).toHaveAttribute('data-theme', 'classic');
  forgiveFailedFiles(arcade);
});

test('a game in the address that fails to load leads to the menu', async ({ arcade, page, server }) => {
  server.failing = ENGINE;
  await page.goto(`${server.url}?game=robot-lab`);
  await dialog(page, 'This could not be loaded').getByRole('button', { name: 'Cancel' }).click();
  await expect(radio(page, 'RobotLab')).toBeChecked();
  forgiveFailedFiles(arcade);
});

test('an idle tab whose files the server no longer has reloads into the game that was asked for', async ({
  arcade,
  page,
  server,
}) => {
  server.site = 'shipped';
  const release = server.stall(LAZY);
  await openMenu({ arcade, page, server });
  await radio(page, 'DiceDuel').click();
  await radio(page, 'Press').click();
  await page.keyboard.press('Enter');
  server.site = 'extra';
  release();
  await arcade.expectScene('dice-duel');
  await expect(page.getByText('Bout 1')).toBeVisible();
  expect(page.url()).toBe(server.url);
  forgiveFailedFiles(arcade);
});

test('a round is never reloaded away for a new version', async ({ arcade, page, server }) => {
  server.site = 'shipped';
  server.failing = /pages/;
  await page.goto(`${server.url}?game=dice-duel`);
  await arcade.expectStatus('ready');
  await arcade.pressAll('confirm pause');
  server.site = 'extra';
  await arcade.button('Settings').click();
  await dialog(page, 'There is a new version').getByRole('button', { name: 'Cancel' }).click();
  await arcade.button('Continue').click();
  await arcade.expectStatus('playing');
  forgiveFailedFiles(arcade);
});
