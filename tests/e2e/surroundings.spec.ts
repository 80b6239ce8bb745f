// These run without WebGL, as every test does that is not tagged for it.
import { pathToFileURL } from 'node:url';
import { openInFrame, playEveryGame, SPRINT, siteUrl } from './support/hosts';
import { LEVEL, NESTED } from './support/sites';
import { expect, test } from './support/test';

test('it plays in a cross-site frame, with no outside request', async ({ arcade, page, context }) => {
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  await openInFrame(arcade, SPRINT);
  await playEveryGame(arcade);
  expect(asked.filter((url) => url !== page.url() && !url.startsWith(siteUrl('extra/')))).toEqual([]);
});

test('it plays in a sandbox, and says that records will not last', async ({ arcade }) => {
  await openInFrame(arcade, SPRINT, 'sandbox="allow-scripts"');
  await arcade.view.getByRole('radio', { name: 'Hard' }).click();
  await expect(arcade.view.getByText('blocked or full')).toBeVisible();
  await playEveryGame(arcade);
});

test('it plays in a frame that forbids gamepads', async ({ arcade, page }) => {
  // Takes the stand-in away, and so uncovers the browser's own, which throws here.
  await page.addInitScript(() => delete navigator.getGamepads);
  await openInFrame(arcade, SPRINT, `allow="gamepad 'none'"`);
  await playEveryGame(arcade);
  await expect(arcade.view.evaluate(() => navigator.getGamepads())).rejects.toThrow('permissions policy');
});

test('it plays where storage throws, and says so', async ({ arcade, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('denied') }));
  await arcade.open(SPRINT, 'extra');
  await arcade.key('KeyM');
  await expect(page.getByText('blocked or full')).toBeVisible();
  await playEveryGame(arcade);
});

test('it plays from a nested sub-folder, without WebGL', async ({ arcade, page }) => {
  await arcade.open(SPRINT, NESTED);
  expect(await page.evaluate(() => document.createElement('canvas').getContext('webgl'))).toBeNull();
  await playEveryGame(arcade);
});

test('it plays from a file', async ({ arcade, page }) => {
  await page.goto(`${pathToFileURL(`${process.env.SITES_FOLDER}/extra/index.html`)}${SPRINT}`);
  await playEveryGame(arcade);
});

test('arrow keys never scroll the host page', async ({ arcade, page }) => {
  await openInFrame(arcade, `?level=${LEVEL.long}`);
  const scrolling = 'down down down Space PageDown End';
  await arcade.view.getByRole('radio', { name: 'Normal' }).click();
  await arcade.pressAll(scrolling);
  await arcade.pressAll(`right ${scrolling} pause down down down down down PageDown`);
  await arcade.passFrames(20);
  expect(await page.evaluate(() => window.scrollY)).toBe(0);
});

test('a click outside pauses, and a click back resumes with no key stuck', async ({ arcade, page }) => {
  await openInFrame(arcade, `?game=pacman&level=${LEVEL.margins}&difficulty=hard`);
  await expect(arcade.view.getByText('Click here')).toBeVisible();
  await page.mouse.click(400, 250);
  await arcade.holdFrames();
  await arcade.key('right');
  await arcade.passFrames(5);
  // Down would take the corner ahead. Its release goes to the host page.
  await page.keyboard.down('ArrowDown');
  await arcade.passFrames(1);
  await page.locator('input').click();
  await page.keyboard.up('ArrowDown');
  await arcade.expectStatus('paused');
  await page.mouse.click(400, 100);
  await arcade.expectStatus('playing');
  await arcade.passFrames(40, 10);
  await expect(arcade.view.getByText('6 / 19')).toBeVisible();
  await arcade.key('down');
  await arcade.passFrames(10, 10);
  await expect(arcade.view.getByText('10 / 19')).toBeVisible();
});

test('a game that loads leaves the focus where the visitor is typing', async ({ arcade, page }) => {
  await openInFrame(arcade, '');
  await page.locator('input').click();
  await arcade.view.goto(siteUrl('extra/?game=dice-duel'));
  await arcade.expectStatus('ready');
  await expect(page.locator('input')).toBeFocused();
});
