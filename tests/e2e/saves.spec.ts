import { generateMaze } from '../../src/domain/pacman/level/generator';
import { fingerprint } from '../../src/domain/pacman/level/maze';
import { writeMazeCode } from '../../src/domain/pacman/level/maze-code';
import { seedOfDay } from '../../src/domain/pacman/level/maze-seeds';
import { drawn } from '../support/mazes';
import { Arcade } from './support/arcade';
import { verifyInNode } from './support/hosts';
import { paste } from './support/paste';
import { REPLAYS } from './support/sample-replays';
import { expect, test } from './support/test';

const mazeStepper = (page) => page.getByRole('spinbutton', { name: 'Maze' });
const dialog = (page, name) => page.getByRole('dialog', { name });

function haveSave(page, save) {
  return page.addInitScript(
    (text) => {
      localStorage['trio-arcade'] ??= text;
    },
    JSON.stringify({ version: 1, ...save }),
  );
}
const mazesNamed = (...names) => ({
  notes: Object.fromEntries(
    names.map((name, index) => [`pacman/mazes/m${index}`, writeMazeCode(drawn(index % 64, name))]),
  ),
});

async function drawInEditor(arcade) {
  await arcade.openTool('Maze editor');
  await arcade.expectScene('editor');
  await arcade.pressAll('up confirm');
}

test("a puzzle's best solution is one press away, after Start over too", async ({ arcade, page }) => {
  await arcade.open('?game=robot-lab&level=1');
  await arcade.pressAll('confirm right confirm KeyR KeyR');
  await arcade.button('Play again').click();
  await expect(arcade.button('Lay my best solution')).toBeHidden();
  await arcade.key('pause');
  await arcade.button('Start over').click();
  await page.reload();
  await expect(arcade.button('1: Power R2D2')).toBeHidden();
  await arcade.button('Lay my best solution').click();
  await expect(arcade.button('2: Speak R2D2')).toBeVisible();
});

test("a second tab leaves the first one's draft alone, and shows its mazes at once", async ({
  arcade,
  page,
  context,
}) => {
  await arcade.open('?mode=time-trial');
  await drawInEditor(arcade);
  await arcade.button('Rename Patio').click();
  await page.getByRole('textbox').fill('First');
  await arcade.key('confirm');

  const other = await Arcade.on(await context.newPage());
  await other.open('?mode=time-trial');
  await other.openTool('Maze editor');
  await expect(other.button('Rename Patio')).toBeVisible();
  await other.button('Menu').click();
  await other.openTool('My mazes');

  await page.reload();
  await arcade.openTool('Maze editor');
  await expect(arcade.button('Rename First')).toBeVisible();
  await arcade.button('Save').click();
  await expect(other.button('Choose First')).toBeVisible();
});

test('with storage full, the editor says that it has not saved, and offers the export', async ({ arcade, page }) => {
  await arcade.open();
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage[key] = 'x'.repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await drawInEditor(arcade);
  await arcade.button('Save').click();
  await expect(dialog(page, 'Not saved')).toContainText('storage is full');
  await arcade.button('Export this maze').click();
  await expect(page.getByRole('textbox')).toHaveValue(/#maze=maze1-/);
  await arcade.button('Close').click();
  await expect(arcade.button('Saved')).toBeHidden();

  await page.evaluate(() => localStorage.clear());
  await arcade.button('Save').click();
  await expect(arcade.button('Saved')).toBeVisible();
  await page.reload();
  await arcade.openTool('My mazes');
  await expect(arcade.button(/^Choose/)).toHaveCount(1);
});

test('lasting storage is asked for once there is progress, and not before', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await arcade.open('?mode=time-trial');
  await arcade.button('Next maze').click();
  await arcade.button('Play').click();
  await arcade.expectStatus('ready');
  await page.waitForFunction(() => history.state?.depth);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await arcade.key('left');
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test('the Editor button opens the chosen maze, which a change of mode keeps', async ({ arcade, page }) => {
  await haveSave(page, mazesNamed('One', 'Two'));
  await arcade.open('?mode=time-trial');
  await arcade.button('Next maze').click();
  await arcade.radio('Arcade').click();
  await expect(mazeStepper(page)).toContainText('Plaza');
  await arcade.openTool('Maze editor');
  await expect(arcade.button('Rename Plaza')).toBeVisible();
  await arcade.button('Menu').click();
  await arcade.openTool('My mazes');
  await arcade.button('Choose Two').click();
  await arcade.radio('Time Trial').click();
  await arcade.openTool('Maze editor');
  await expect(arcade.button('Rename Two')).toBeVisible();
  await expect(arcade.button('Saved')).toBeVisible();
});

test("a friend's link is played once, adds its maze once, and leaves the address", async ({ arcade, page }) => {
  for (const visit of [1, 2]) {
    await arcade.open(`?visit=${visit}&mode=press#maze=${writeMazeCode(drawn(1))}`);
    await arcade.expectScene('pacman');
    await expect(page.getByText('0 / 2')).toBeVisible();
    await expect(page).not.toHaveURL(/#/);
  }
  await arcade.open();
  await arcade.openTool('My mazes');
  await expect(arcade.button(/^Choose/)).toHaveText([/Maze 1/]);
});

test("watching a replay leaves the player's difficulty alone", async ({ arcade, page }) => {
  const { difficulty } = verifyInNode(REPLAYS['Time Trial']);
  const own = difficulty === 'easy' ? 'Hard' : 'Easy';
  await arcade.open();
  await arcade.radio(own).click();
  await paste(page, REPLAYS['Time Trial']);
  await arcade.button('Menu').click();
  await expect(arcade.radio(own)).toBeChecked();
});

test('Records lists the results of past days and of mazes that are gone', async ({ arcade, page }) => {
  const day = new Date(Date.now() - 30 * 86_400_000).toISOString().slice(0, 10);
  await haveSave(page, {
    records: {
      [`pacman/time-trial/${fingerprint(generateMaze(seedOfDay(day)))}/easy`]: 61_000,
      [`pacman/arcade/${fingerprint(drawn(1))}/easy/1/100/4321/0/2/Ada`]: 1,
    },
  });
  await arcade.open();
  await arcade.openTool('Records');
  const records = page.getByRole('dialog');
  await records.getByRole('radio', { name: 'Time Trial' }).click();
  await expect(page.getByRole('row', { name: day })).toContainText('1:01.00');
  await records.getByRole('radio', { name: 'Arcade' }).click();
  await expect(page.getByRole('row', { name: 'Ada' })).toContainText('4321');
});

test('the last of many mazes is reached by keys', async ({ arcade, page }) => {
  await haveSave(page, mazesNamed(...Array.from({ length: 30 }, (_, index) => `No ${index + 1}`)));
  await arcade.open();
  await arcade.openTool('My mazes');
  await arcade.button('Choose No 1').focus();
  for (let row = 2; row <= 30; row++) {
    await expect(arcade.button(`Choose No ${row}`)).toBeAttached();
    await arcade.key('down');
  }
  await expect(arcade.button('Choose No 30')).toBeFocused();
});
