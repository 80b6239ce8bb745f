import { expect, test } from './support/test';

const programOf = (page) => page.getByRole('group', { name: 'Your program' }).getByRole('button');
const labels = (page) => programOf(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel).join(', '));
const expectProgram = (page, cards) => expect.poll(() => labels(page)).toBe(cards);

test('the first puzzle is solved by pad alone, and its stars outlast a reload', async ({ arcade, page }) => {
  await arcade.open();
  const pad = await arcade.plugPad();
  await arcade.pressAll('right right confirm', pad);
  await arcade.expectScene('robot-lab');
  await arcade.expectStatus('ready');
  await arcade.pressAll('confirm right confirm confirm erase undo erase', pad);
  await expectProgram(page, '1: Power R2D2, 2: Speak R2D2');
  await arcade.pressAll('right confirm', pad);
  await arcade.expectStatus('won');
  await expect(arcade.button('Next puzzle')).toBeFocused();
  await pad('confirm');
  await expect(page.getByText('2 · Tidy Up')).toBeVisible();

  await arcade.open('?game=robot-lab');
  await expect(page.getByText('2 · Tidy Up')).toBeVisible();
  await arcade.button('Puzzle map').click();
  await arcade.button('1: Hello, World. Stars: 2 of 2').click();
  await expectProgram(page, '1: Power R2D2, 2: Speak R2D2');
});

test('a catch puzzle is failed, mended and solved by keyboard', async ({ arcade, page }) => {
  await arcade.open('?game=robot-lab&level=12');
  await arcade.pressAll('confirm right confirm KeyR KeyR');
  await expect(page.getByRole('radio', { name: 'Test 2, failed' })).toBeChecked();
  await expect(page.getByRole('row', { name: /Alarm/ })).toContainText('nothing overload');

  await expect(page.getByText('R2D2 met a 42')).toBeVisible();

  await arcade.pressAll('right right confirm left confirm Comma');
  await expect(page.locator('.slot.skipped.current')).toHaveText(/Catch/);
  await expect(page.locator('.flying-alarm')).toBeVisible();
  await arcade.key('Period');
  await expect(page.locator('.flying-alarm')).toBeHidden();

  await arcade.button('3: Catch asleep').focus();
  await arcade.pressAll('confirm left');
  await expectProgram(page, '1: Power R2D2, 2: Catch asleep, 3: Think R2D2, 4: Catch 42');
  await arcade.pressAll('Delete KeyR KeyR');
  await arcade.expectStatus('won');
  await expect(page.getByRole('dialog')).toContainText('Shortest possible');
});

test('cards are inserted, moved and removed by dragging, and a hint goes on from them', async ({ arcade, page }) => {
  await arcade.open('?game=robot-lab&level=2&difficulty=easy');
  const slot = (place) => page.locator(`[data-place="${place}"]`);
  await arcade.button('Speak R2D2').click();
  await arcade.button('Think R2D2').dragTo(slot(0));
  await arcade.button('Power R2D2').dragTo(slot(5));
  await expectProgram(page, '1: Think R2D2, 2: Speak R2D2, 3: Power R2D2');
  await arcade.button('3: Power R2D2').dragTo(slot(0));
  await arcade.button('3: Speak R2D2').dragTo(page.locator('.goal'));
  await expectProgram(page, '1: Power R2D2, 2: Think R2D2');
  await arcade.button('Hint').click();
  await expect(page.getByText('Try “Speak R2D2” next')).toBeVisible();
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('cards are edited by tapping, and a puzzle can be skipped', async ({ arcade, page }) => {
    await arcade.open('?game=robot-lab&level=2');
    await expect(arcade.button('Hint')).toBeHidden();
    for (const name of ['Speak R2D2', 'Power R2D2', '2: Power R2D2', 'Move left', 'Think R2D2', 'Remove', 'Undo']) {
      await arcade.button(name).tap();
    }
    await expectProgram(page, '1: Think R2D2, 2: Power R2D2, 3: Speak R2D2');
    await arcade.button('Puzzle map').tap();
    await arcade.button('Skip this puzzle').tap();
    await expect(page.getByText('3 · Countdown')).toBeVisible();
  });
});

test('the bench shows both exceptions, keeps a wrong entry, and sorts', async ({ arcade, page }) => {
  await arcade.open('?game=robot-lab&mode=bench');
  await arcade.button('Think').click();
  await expect(page.getByText('RobotIllegalStateException')).toBeVisible();
  await arcade.button('Power').click();
  await arcade.button('42').click();
  await arcade.button('Speak').click();
  await expect(page.getByText('RobotMagicValueException')).toBeVisible();

  await arcade.button('Numbers').click();
  await page.keyboard.type('4, 2;x  1');
  await arcade.key('confirm');
  await expect(page.getByRole('alert')).toHaveText('“x” is not a whole number.');
  await expect(page.getByRole('textbox')).toHaveValue('4, 2;x  1');
  await page.getByRole('textbox').fill('4, 2;3  1');
  await arcade.key('confirm');
  await arcade.button('Think').click();
  await arcade.button('Speak').click();
  await expect(page.getByText('“1,2,3,4”')).toBeVisible();
  await expect(page.getByText('RobotMagicValueException')).toBeVisible();
});
