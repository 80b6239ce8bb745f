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
  await arcade.chooseLanguage('Deutsch');
  await page.reload();
  await expect(arcade.button('Spielen')).toBeFocused();
});
