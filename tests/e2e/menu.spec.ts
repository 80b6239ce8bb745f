import { expect, test } from './support/test';

const CONTROLS = 'button, [role=spinbutton], input, a';

test('a first visit has at most 14 controls for any game, and Play has the focus', async ({ arcade, page }) => {
  await arcade.open();
  await expect(arcade.button('Play')).toBeFocused();
  for (const [game, preview] of [
    [/^Pacman 0 of 90 stars/, '.island'],
    [/^DiceDuel Best Quest: 0 of 9/, '.quest-preview'],
    [/^RobotLab 0 of 96 stars/, '.room-look'],
  ]) {
    await arcade.radio(game).click();
    await page.locator(preview).waitFor();
    expect(await page.locator(CONTROLS).count()).toBeLessThanOrEqual(14);
  }
  await arcade.openTool('Practice');
  await expect(arcade.radio('Practice')).toBeChecked();
});

test("a held key does not move a result's focus, and the goodbye screen does not ask again", async ({
  arcade,
  page,
}) => {
  await arcade.open('?game=pacman&level=4', 'extra');
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('ArrowDown');
  await arcade.passFramesUntil(page.getByRole('dialog'));
  const lead = await page.locator(':focus').innerText();
  await page.keyboard.down('ArrowDown');
  expect(await page.locator(':focus').innerText()).toBe(lead);
  await page.keyboard.up('ArrowDown');
  await page.keyboard.down('ArrowDown');
  expect(await page.locator(':focus').innerText()).not.toBe(lead);

  await arcade.pressAll('quit y');
  await arcade.expectScene('goodbye');
  const pad = await arcade.plugPad();
  await pad('quit');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test.describe('on a phone with a notch, in high contrast', () => {
  test.use({ viewport: { width: 844, height: 390 } });

  test('dialogs and notices keep to the safe area, and a switch shows that it is on', async ({
    arcade,
    page,
    context,
  }) => {
    const insets = { top: 10, left: 120, right: 120, bottom: 20 };
    await (await context.newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
    await arcade.haveSettings({ highContrast: true });
    await arcade.open('?mode=arcade&difficulty=brutal');
    const ring = () => arcade.button('Co-op').evaluate((button) => getComputedStyle(button).boxShadow);
    const off = await ring();
    await arcade.button('Co-op').click();
    expect(await ring()).not.toBe(off);

    const notice = await page.locator('.notice').boundingBox();
    await arcade.openTool('Settings');
    for (const { x, y, width, height } of [notice, await page.locator('.page .dialog').boundingBox()]) {
      expect(Math.min(x - insets.left, y - insets.top)).toBeGreaterThanOrEqual(0);
      expect(Math.max(x + width - 844 + insets.right, y + height - 390 + insets.bottom)).toBeLessThanOrEqual(0);
    }
  });
});
