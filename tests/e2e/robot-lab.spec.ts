import { expect, test } from './support/test';

const programOf = (page) => page.getByRole('group', { name: 'Your program' }).getByRole('button', { name: /^\d/ });
const labels = (page) => programOf(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel).join(', '));
const pointedAt = (page) => page.locator('button:has(.pointer)');
const expectProgram = (page, cards) => expect.poll(() => labels(page)).toBe(cards);

test('the first puzzle shows only what it needs, and is solved by following the pointer', async ({ arcade, page }) => {
  await arcade.open('?game=robot-lab&level=1');
  await expect(page.getByRole('note')).toContainText('R2D2 must say 35, 77, 76, 65, 7.');
  await expect(page.locator('.game-frame')).not.toContainText(/Test|Wanted|Got|Par\b/);
  for (const later of [arcade.button('Step'), arcade.button('Undo'), arcade.radio(/Delivery/)])
    await expect(later).toHaveCount(0);
  for (const name of ['Power R2D2', 'Speak R2D2', 'Run']) {
    await expect(pointedAt(page)).toHaveAccessibleName(name);
    await pointedAt(page).click();
  }
  await arcade.holdFrames();
  await arcade.passFramesUntil(page.getByRole('dialog', { name: 'All delivered!' }));
});

test('nothing moves after a failed run, its fault outlasts a hover, and the hint offers itself', async ({
  arcade,
  page,
}) => {
  await arcade.open('?game=robot-lab&level=3');
  const places = () =>
    Promise.all(['.lab-floor', '.program', '.palette'].map((part) => page.locator(part).boundingBox()));
  await arcade.button('Speak R2D2').click();
  const before = await places();
  await arcade.pressAll('KeyR KeyR');
  await expect(arcade.button('Step')).toBeVisible();
  expect(await places()).toEqual(before);
  await arcade.button('Think R2D2').hover();
  await expect(page.locator('.help-line')).toContainText(/Sorts the belt.*R2D2 is asleep. Wake it with Power first/);
  await expect(arcade.button('Need a hint?')).toBeHidden();
  await arcade.pressAll('KeyR KeyR');
  await arcade.button('Need a hint?').click();
  await expect(pointedAt(page)).toBeVisible();
  await arcade.button('1: Speak R2D2').click();
  await expect(arcade.button('Run')).toBeVisible();
  await page.locator('[data-place="0"]').getByRole('button', { name: 'Remove' }).click();
  await expectProgram(page, '');
});

test('a loop puzzle is solved by pad alone, after a loop that never ends', async ({ arcade, page }) => {
  await arcade.open('?game=robot-lab&level=42');
  await arcade.holdFrames();
  const pad = await arcade.plugPad();
  const press = async (...names) => {
    for (const name of names) {
      await arcade.reach(arcade.button(name), pad);
      await pad('confirm');
    }
  };
  await press('Again belt', 'Run');
  await arcade.passFramesUntil(page.getByRole('radio', { name: 'Delivery 1, stopped' }));
  await expect(page.getByText('Round and round!')).toBeVisible();
  await pad('erase');
  await press('Stash', 'Again belt', 'Fetch');
  await expectProgram(page, '1: Stash, 2: Again belt, 3: Fetch');
  await expect(page.locator('.answer')).toHaveText('3×');
  await press('Run', 'Finish');
  await arcade.expectStatus('won');
});

test('the first puzzle is solved by pad alone, and its stars outlast a reload', async ({ arcade, page }) => {
  await arcade.open();
  const pad = await arcade.plugPad();
  await arcade.pressAll('right right confirm', pad);
  await arcade.expectScene('robot-lab');
  await arcade.expectStatus('ready');
  await expect(arcade.button('Skip')).toBeFocused();
  await pad('confirm');
  await arcade.pressAll('confirm right confirm confirm erase undo erase', pad);
  await expectProgram(page, '1: Power R2D2, 2: Speak R2D2');
  await arcade.pressAll('right confirm', pad);
  await arcade.expectStatus('won');
  await expect(arcade.button('Next puzzle')).toBeFocused();
  await pad('confirm');
  await expect(page.getByText('1-2 · Tidy Up')).toBeVisible();

  await arcade.open('?game=robot-lab');
  await expect(page.getByText('1-2 · Tidy Up')).toBeVisible();
  await arcade.button('Puzzle map').click();
  await arcade.button('1-1: Hello, World. Stars: 2 of 2').click();
  await expectProgram(page, '1: Power R2D2, 2: Speak R2D2');
});

test('a catch puzzle is failed, mended and solved by keyboard', async ({ arcade, page }) => {
  await arcade.open('?game=robot-lab&level=12');
  await arcade.pressAll('confirm right confirm KeyR KeyR');
  await expect(page.getByRole('radio', { name: 'Delivery 2, stopped' })).toBeChecked();
  await expect(page.getByRole('note')).toContainText('The belt must end with 62, 17, 42, 34.');
  await expect(page.getByText(/Another truck.*R2D2 met a 42/)).toBeVisible();
  await expect(page.locator('.slot.failed')).toHaveText('Think');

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
  await arcade.open('?game=robot-lab&level=5&difficulty=easy');
  const slot = (place) => page.locator(`[data-place="${place}"]`);
  await arcade.button('Speak R2D2').click();
  await arcade.button('Think R2D2').dragTo(slot(0));
  await arcade.button('Power R2D2').dragTo(slot(2));
  await expectProgram(page, '1: Think R2D2, 2: Speak R2D2, 3: Power R2D2');
  await arcade.button('3: Power R2D2').dragTo(slot(0));
  await arcade.button('3: Speak R2D2').dragTo(page.locator('.goal'));
  await expectProgram(page, '1: Power R2D2, 2: Think R2D2');
  await arcade.button('Hint').click();
  await expect(page.getByRole('status').filter({ hasText: /^Put “Roll”/ })).toBeVisible();
  await pointedAt(page).click();
  await expect(programOf(page).nth(2)).toHaveAccessibleName('3: Think R2D2');
});

test('a card that is dropped in a gap, or on a bolted card, lands in the nearest gap', async ({ arcade, page }) => {
  await arcade.open('?game=robot-lab&level=13');
  for (const name of ['Power C3PO', 'Think C3PO', 'Speak C3PO']) await arcade.button(name).click();
  await arcade.button('3: Speak C3PO').dragTo(page.locator('.bolted').first());
  await expectProgram(page, '1: Speak C3PO, 2: Power C3PO, 3: Think C3PO');
  const [row, slot] = [
    await page.locator('.program').boundingBox(),
    await page.locator('[data-place="2"]').boundingBox(),
  ];
  const gap = { x: slot.x - row.x - 2, y: row.height / 2 };
  await arcade.button('1: Speak C3PO').dragTo(page.locator('.program'), { targetPosition: gap });
  await expectProgram(page, '1: Power C3PO, 2: Speak C3PO, 3: Think C3PO');
  const rightEdge = { x: slot.width - 2, y: slot.height / 2 };
  await arcade.button('3: Think C3PO').dragTo(page.locator('[data-place="0"]'), { targetPosition: rightEdge });
  await expectProgram(page, '1: Power C3PO, 2: Think C3PO, 3: Speak C3PO');
});

test('on a phone with the largest text, the lab keeps its room and no text is under 12 px', async ({
  arcade,
  page,
}) => {
  await arcade.haveSettings({ textSize: 'largest' });
  await page.setViewportSize({ width: 390, height: 844 });
  await arcade.open('?game=robot-lab&level=24');
  for (const name of ['Think Pris', 'Run', 'Finish']) await arcade.button(name).dispatchEvent('click');
  await expect(page.getByText('Pris was asleep')).toBeVisible();
  const [floor, fault, program] = await Promise.all(
    ['.lab-floor', '.help-line > span', '.program'].map((part) => page.locator(part).boundingBox()),
  );
  expect(floor.height).toBeGreaterThan(240);
  expect(fault.y + fault.height).toBeLessThanOrEqual(program.y);

  await page.setViewportSize({ width: 844, height: 390 });
  await page.locator('html').evaluate((html) => html.removeAttribute('data-text-size'));
  const sizes = await page
    .locator('.game-frame *:visible')
    .evaluateAll((all) => all.filter((each) => each.textContent).map((each) => getComputedStyle(each).fontSize));
  expect(Math.min(...sizes.map(Number.parseFloat))).toBeGreaterThanOrEqual(12);

  // Nine cards are too many for one row here, so they come in pages.
  await page.setViewportSize({ width: 568, height: 320 });
  await expect(arcade.button('Catch asleep')).toBeHidden();
  await arcade.button('More cards, page 1 of 2').click();
  await arcade.button('Catch asleep').click();
  await expectProgram(page, '1: Think Pris, 2: Catch asleep');
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('cards are edited by tapping, and a puzzle can be skipped', async ({ arcade, page }) => {
    await arcade.open('?game=robot-lab&level=3');
    await expect(arcade.button('Hint')).toBeHidden();
    for (const name of ['Speak R2D2', 'Power R2D2', '2: Power R2D2', 'Move left', 'Think R2D2', 'Remove', 'Undo']) {
      await arcade.button(name).tap();
    }
    await expectProgram(page, '1: Think R2D2, 2: Power R2D2, 3: Speak R2D2');
    await arcade.button('Puzzle map').tap();
    await arcade.button('Skip this puzzle').tap();
    await expect(page.getByText(/^1-4 · /)).toBeVisible();
    // The focus that a closed dialog leaves on a card is no look at it.
    await arcade.button('Deliveries').tap();
    await arcade.button('Close').tap();
    await arcade.button('Drop').focus();
    await expect(page.locator('.help-line')).not.toContainText('Drop:');
  });
});

test('the bench shows both exceptions, keeps a wrong entry, and sorts', async ({ arcade, page }) => {
  await arcade.open('?game=robot-lab&mode=bench');
  await arcade.button('Think').click();
  await expect(page.locator('.exception.fresh')).toHaveText(
    'R2D2 is switched off. Programmers call it RobotIllegalStateException',
  );
  await arcade.button('Power').click();
  await expect(page.locator('.exception:not(.fresh)')).toHaveText(/Earlier.* RobotIllegalStateException$/);
  await expect(page.locator('.bench-tries [aria-current]')).toHaveText('Press Think, and watch it sort.');
  await arcade.button('Add a 42').click();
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
  const floor = await page.locator('.lab-floor').boundingBox();
  await page.mouse.click(floor.x + floor.width * 0.5, floor.y + floor.height * 0.45);
  await expect(arcade.radio('C3PO')).toBeChecked();
  await expect(page.getByText('“1,2,3,4”')).toBeHidden();

  // With a pad the entry starts empty, and Start alone must leave the belt as it is.
  const pad = await arcade.plugPad();
  await arcade.reach(arcade.button('Numbers'), pad);
  await pad('confirm');
  await expect(page.getByRole('textbox')).toHaveValue('');
  await pad('pause');
  await expect(page.getByRole('textbox')).toBeHidden();
  await expect(page.getByText('Belt: 1 2 3 4.')).toBeAttached();

  for (const name of ['Power', 'Think']) await arcade.button(name).click();
  await arcade.radio('Pris').click();
  await arcade.button('Power').click();
  await expect(page.getByRole('dialog', { name: 'You have tried it all!' })).toBeVisible();
  await arcade.button('Make a puzzle').click();
  await arcade.expectScene('editor');
});
