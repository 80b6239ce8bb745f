import { pathToFileURL } from 'node:url';
import { expect, test } from './support/test';

test('the address picks game, maze, difficulty, language and sound', async ({ arcade, page }) => {
  await arcade.open('?game=PACMAN&mode=time-trial&level=3&difficulty=Easy&lang=de&muted=1&theme=classic&games=pacman');
  await arcade.expectScene('pacman');
  await expect(arcade.html).toHaveAttribute('lang', 'de');
  await expect(arcade.button('Ton')).toHaveAttribute('aria-pressed', 'false');
  await arcade.key('KeyM');
  await expect(arcade.button('Ton')).toHaveAttribute('aria-pressed', 'true');
  await arcade.key('pause');
  await arcade.button('Menü').click();
  await expect(page.getByRole('spinbutton')).toContainText('Metro');
  await expect(page.getByRole('radio', { name: 'Leicht' })).toBeChecked();
});

test('a wrong value is named as plain text, and the default is used', async ({ arcade, page }) => {
  await arcade.open('?difficulty=<i>★</i>');
  await expect(page.getByRole('status')).toContainText('difficulty=<i>★</i>');
  await expect(page.getByRole('radio', { name: 'Normal' })).toBeChecked();
});

test('the chosen language outlasts a reload', async ({ arcade, page }) => {
  await arcade.open();
  await arcade.button('Auf Deutsch spielen (DE)').click();
  await page.reload();
  await expect(arcade.button('Spielen')).toBeFocused();
});

test('the build plays from a file', async ({ arcade, page }) => {
  await page.goto(`${pathToFileURL(`${process.env.SITES_FOLDER}/shipped/index.html`)}?game=pacman`);
  await arcade.expectStatus('ready');
  await arcade.key('left');
  await arcade.expectStatus('playing');
});

test('in a sandboxed frame, "yes" tells the host that has connected', async ({ page }) => {
  await page.goto(`${process.env.SITES_URL}host.html`);
  await page.evaluate(async () => {
    window.heard = [];
    window.addEventListener('message', ({ data }) => window.heard.push(data));
    const frame = Object.assign(document.createElement('iframe'), {
      src: 'shipped/',
      width: 800,
      height: 450,
      sandbox: 'allow-scripts',
    });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    frame.contentWindow.postMessage({ trio: 1, type: 'connect' }, '*');
  });
  const game = page.frameLocator('iframe');
  await game.getByRole('button', { name: 'Quit' }).click();
  await game.getByRole('button', { name: 'Yes' }).click();
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([
      { trio: 1, type: 'ready' },
      { trio: 1, type: 'quit' },
    ]);
});
