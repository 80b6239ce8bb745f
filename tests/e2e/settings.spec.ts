import { readFileSync } from 'node:fs';
import { violationsOn } from './support/axe';
import { SPRINT } from './support/hosts';
import { named } from './support/names';
import { expect, test } from './support/test';

const FIXTURE = 'tests/fixtures/save-v1.json';

async function openSettings(arcade, tab) {
  const isInMenu = (await arcade.html.getAttribute('data-scene')) === 'menu';
  await (isInMenu ? arcade.openTool('Settings') : arcade.button('Settings').click());
  await arcade.page.getByRole('radio', { name: tab }).click();
}

test('a remapped key works after a reload, shows in the help, and is reset by holding Esc', async ({
  arcade,
  page,
}) => {
  await arcade.open(SPRINT, 'extra');
  await openSettings(arcade, 'Controls');
  await arcade.button('Right, Keyboard: Right arrow').click();
  await arcade.key('KeyL');
  await page.reload();

  await arcade.openTool('How to play');
  await expect(page.getByRole('row', { name: /^Move Up arrow Left arrow Down arrow L W/ })).toBeVisible();
  await arcade.pressAll('back');
  await arcade.button('Play').click();
  await arcade.key('right');
  await arcade.expectStatus('ready');
  await arcade.key('KeyL');
  await arcade.expectStatus('won');

  await arcade.holdFrames();
  await page.keyboard.down('Escape');
  await arcade.passFrames(32, 10);
  await expect(page.getByText('back to normal')).toBeVisible();
});

test('a button that is in use is named, and swapped only when the player says so', async ({ arcade, page }) => {
  await arcade.open();
  const pad = await arcade.plugPad();
  await openSettings(arcade, 'Controls');
  await arcade.button('Confirm, Gamepad: Bottom button').click();
  await pad('back');
  await expect(page.getByRole('dialog', { name: 'Right button is in use' })).toContainText(
    'Player 1 uses it for “Back”',
  );
  await pad('confirm');
  await expect(arcade.button('Back, Gamepad: Bottom button')).toBeVisible();
  await pad('confirm');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('theme and speed change in the middle of a round, whose time is then recorded apart', async ({ arcade, page }) => {
  await arcade.open(`${SPRINT}&game=pacman`, 'extra');
  await arcade.holdFrames();
  await arcade.pressAll('right pause');
  await openSettings(arcade, 'General');
  for (const name of ['Lantern', '50%']) await page.getByRole('radio', { name }).click();
  await arcade.pressAll('back back');
  await expect(page.getByRole('heading', { name: 'Glimmer' })).toBeAttached();
  await arcade.passFrames(65);
  await arcade.expectStatus('playing');
  await arcade.passFrames(40);
  await arcade.expectStatus('won');
  await arcade.holdFrames(false);
  await arcade.button('Menu').click();
  await arcade.openTool('Records');
  await expect(page.getByRole('row', { name: /^Sprint/ })).toHaveText(['Sprint–––', 'Sprint––0:00.45']);
});

test('the first save format is imported, shown, and exported whole', async ({ arcade, page }) => {
  await arcade.open();
  await openSettings(arcade, 'Data');
  await arcade.button('Import').click();
  await page.getByRole('textbox').fill('{"version": 1, "name": "some other file"}');
  await arcade.button('Open the text').click();
  await expect(page.getByRole('alert')).toContainText('not a Trio Arcade save');
  await page.locator('[type=file]').setInputFiles(FIXTURE);
  await arcade.button('Exportieren').click();
  const [download] = await Promise.all([page.waitForEvent('download'), arcade.button('Als Datei sichern').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    ...JSON.parse(readFileSync(FIXTURE, 'utf8')),
    version: expect.any(Number),
  });
  await arcade.pressAll('back back');
  await arcade.openTool('Rekorde');
  await page
    .getByRole('dialog')
    .getByRole('radio')
    .filter({ hasText: named('pacman.time-trial') })
    .click();
  await expect(page.getByRole('row', { name: /^Patio/ })).toHaveText([
    'Patio––0:21,35 Silber Gold bei 0:16',
    'Patio0:44,10––',
  ]);
});

test('high contrast follows the device, and passes axe', async ({ arcade, page }) => {
  await page.emulateMedia({ contrast: 'more', reducedMotion: 'reduce' });
  for (const query of ['', '?game=dice-duel&mode=press', '?game=robot-lab&level=24']) {
    await arcade.open(query);
    await expect(arcade.html).toHaveAttribute('data-contrast', 'high');
    expect(await violationsOn(page)).toEqual([]);
  }
});

test('a loading screen shows before the script has come', async ({ page }) => {
  await page.route('**/*.js', () => undefined);
  await page.goto(`${process.env.SITES_URL}shipped/`, { waitUntil: 'commit' });
  await expect(page.getByRole('progressbar')).toBeVisible();
});
