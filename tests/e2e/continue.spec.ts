import { ticksToMs } from '../../src/domain/core/ticks';
import { formatTime } from '../../src/ui/format';
import { Arcade } from './support/arcade';
import { findBotRun } from './support/bot-runs';
import { openInFrame, verifyInNode } from './support/hosts';
import { paste } from './support/paste';
import { duelUntil, isOver } from './support/play-through';
import { SPRINT_MAZE } from './support/sites';
import { expect, test } from './support/test';

const logOf = (page) => page.locator('[role=log] p').allTextContents();
const continueButton = (arcade) => arcade.button(/^Continue/);
const dialog = (page, name) => page.getByRole('dialog', { name });

async function playFromMenu(arcade, query) {
  await arcade.open(query);
  await arcade.button('Play').click();
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
}

async function rollOnce(arcade) {
  await arcade.button('Roll').click();
  await arcade.passFramesUntil(arcade.button(/^Strike/));
}

async function toMenu(arcade) {
  await arcade.key('pause');
  await arcade.button('Menu').click();
}

test('a Press match outlasts a closed tab with the same dice, and its replay verifies', async ({ arcade, page }) => {
  await playFromMenu(arcade, '?mode=press');
  await rollOnce(arcade);
  await arcade.passFrames(10, 10);
  await arcade.button(/^Strike/).click();
  await duelUntil(arcade, () => arcade.button(/^Strike/).isVisible());
  const before = await logOf(page);

  await arcade.open();
  await expect(continueButton(arcade)).toBeFocused();
  await expect(continueButton(arcade)).toContainText('Press · Normal');
  await arcade.key('confirm');
  await arcade.expectStatus('playing');
  expect(await logOf(page)).toEqual(before);

  await arcade.holdFrames();
  await duelUntil(arcade, isOver(arcade));
  await arcade.passFramesUntil(arcade.button('Share the replay'));
  await arcade.button('Share the replay').click();
  expect(verifyInNode(await page.getByRole('textbox').inputValue())).toMatchObject({ ok: true, official: true });
  await arcade.open();
  await expect(arcade.radio('DiceDuel')).toBeChecked();
  await expect(arcade.button('Play')).toBeFocused();
});

test('a roll that is still tumbling cannot be rolled again by a reload', async ({ arcade, page }) => {
  await playFromMenu(arcade, '?mode=press');
  await arcade.button('Roll').click();
  const seen = [];
  for (let reload = 0; reload < 2; reload++) {
    await page.reload();
    await continueButton(arcade).click();
    await expect(arcade.button(/^Strike/)).toBeVisible();
    seen.push(await logOf(page));
  }
  expect(seen).toEqual([[expect.stringContaining('rolls')], seen[0]]);
});

test('a maze that was just brought in leads the menu, though a round is unfinished', async ({ arcade, page }) => {
  await playFromMenu(arcade, '?mode=arcade');
  await arcade.key('left');
  await arcade.passFrames(10, 10);
  await toMenu(arcade);
  await expect(continueButton(arcade)).toBeFocused();
  await paste(page, SPRINT_MAZE);
  await dialog(page, 'Sprint').waitFor();
  await arcade.key('confirm');
  await expect(arcade.button('Play')).toBeFocused();
});

test("a daily challenge asks before it gives a match up, and a Quest leaves the focus on that match's offer", async ({
  arcade,
  page,
}) => {
  await playFromMenu(arcade, '?mode=press');
  await rollOnce(arcade);
  await arcade.open('?game=dice-duel&mode=quest');
  await arcade.expectStatus('ready');
  await expect(arcade.button(/Continue that one/)).toBeFocused();

  await arcade.open();
  await arcade.button(/^Daily challenges/).click();
  await expect(arcade.button(/^Quest /)).toBeFocused();
  await arcade.key('confirm');
  await expect(dialog(page, 'Give up')).toContainText(/Press +· Normal/);
  await arcade.button('Give up').click();
  await arcade.expectStatus('ready');
  await expect(arcade.button(/Continue that one/)).toHaveCount(0);
  await arcade.open('?mode=press');
  await expect(page.getByText('0 won, 1 lost')).toBeVisible();
});

test('giving a match up is asked once, and counts as a loss', async ({ arcade, page }) => {
  await playFromMenu(arcade, '?mode=press');
  await rollOnce(arcade);
  await arcade.key('quit');
  await expect(dialog(page, 'Quit Trio Arcade?')).toContainText('This round is kept');
  await arcade.key('back');
  await toMenu(arcade);
  await arcade.button('New round').click();
  await expect(dialog(page, 'Give up')).toContainText(/Press +· Normal.*It counts as a loss/);
  await arcade.button('No').click();
  await expect(page.getByText('No games yet')).toBeVisible();
  await arcade.button('New round').click();
  await arcade.button('Give up').click();
  await arcade.expectStatus('ready');
  await expect(continueButton(arcade)).toBeHidden();

  await rollOnce(arcade);
  await arcade.key('pause');
  await arcade.button('Start over').click();
  await arcade.button('Give up').click();
  await arcade.expectStatus('ready');
  await toMenu(arcade);
  await expect(page.getByText('0 won, 2 lost')).toBeVisible();
  await expect(continueButton(arcade)).toBeHidden();
});

test('an Arcade game is offered over the fresh one that an address opens, and its score is never lost', async ({
  arcade,
  page,
}) => {
  const score = page.locator('.clock .digits');
  await arcade.open('?game=pacman&mode=arcade');
  await arcade.holdFrames();
  await arcade.key('left');
  await arcade.passFrames(40);
  const points = await score.textContent();
  expect(Number(points)).toBeGreaterThan(0);

  await page.reload();
  await expect(page.getByText(`ends it at ${points} points`)).toBeVisible();
  await expect(score).toHaveText('0');
  await arcade.holdFrames();
  await arcade.key('confirm');
  await arcade.passFrames(120);
  await expect(score).toHaveText(points);
  await arcade.expectStatus('ready');

  await page.reload();
  await arcade.expectStatus('ready');
  await arcade.key('left');
  await arcade.expectStatus('playing');
  await toMenu(arcade);
  await expect(page.getByText(`High score ${points}`)).toBeVisible();
});

test('a continued Time Trial ends at the time of one that is played straight through', async ({ arcade, page }) => {
  const { seed, commands, round } = findBotRun(1, 'hard', (run) => run.round.status === 'won');
  // It stops just before a turn, which then sets it going again.
  const lastWish = (tick) => commands.slice(0, tick).findLast(Boolean);
  const stop = commands.findIndex((command, tick) => tick > 200 && command && command !== lastWish(tick));
  await arcade.open(`?game=pacman&difficulty=hard&seed=${seed}`);
  await arcade.holdFrames();
  await arcade.steer(commands.slice(0, stop));
  await arcade.open();
  // On a clock that races, this short round catches up in many slices, as a long one does.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    let readings = 0;
    performance.now = () => now() + (document.querySelector('[data-status=ready]') ? 0 : readings++);
  });
  await continueButton(arcade).click();
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
  await arcade.passFrames(30);
  await arcade.steer(commands.slice(stop));
  await arcade.passFramesUntil(dialog(page, 'Maze cleared!'));
  await expect(dialog(page, 'Maze cleared!')).toContainText(formatTime(ticksToMs(round.tick), 'en'));
});

test('the bench is continued too, and a puzzle takes its place without a question', async ({ arcade, page }) => {
  await playFromMenu(arcade, '?mode=bench');
  await arcade.button('Think').click();
  await arcade.open();
  await expect(arcade.radio('Puzzles')).toBeChecked();
  await expect(arcade.button('Play')).toBeFocused();
  await continueButton(arcade).click();
  await expect(page.getByText('RobotIllegalStateException')).toBeVisible();
  await toMenu(arcade);
  await expect(arcade.radio('Normal')).toBeHidden();
  await arcade.radio('Puzzles').click();
  await arcade.key('confirm');
  await arcade.skipOpening();
  await arcade.button('Power R2D2').click();
  await arcade.open();
  await continueButton(arcade).click();
  await expect(arcade.button('1: Power R2D2')).toBeVisible();
});

test('a match that another tab continues is left by the first', async ({ arcade, page, context }) => {
  await playFromMenu(arcade, '?mode=press');
  await rollOnce(arcade);
  const other = await Arcade.on(await context.newPage());
  await other.open();
  await continueButton(other).click();
  await other.expectStatus('playing');
  await arcade.expectScene('menu');
  await expect(page.getByText('in another tab')).toBeVisible();
});

test("the browser's Back leads to the pause, to the menu, and then away", async ({ arcade, page }) => {
  await page.goto('data:text/html,Before');
  await playFromMenu(arcade, '?mode=press');
  await rollOnce(arcade);
  await page.waitForFunction(() => history.length >= 5, undefined, { polling: 50 });
  await page.goBack();
  await arcade.expectStatus('paused');
  await continueButton(arcade).click();
  await arcade.expectStatus('playing');
  await page.goBack();
  await arcade.expectStatus('paused');
  await page.goBack();
  await arcade.expectScene('menu');
  await page.goBack();
  await expect(page.getByText('Before')).toBeVisible();
});

test("in a frame, the host's history is left alone", async ({ arcade, page }) => {
  await openInFrame(arcade, '?mode=press');
  const before = await page.evaluate(() => history.length);
  await arcade.button('Play').click();
  await arcade.button('Roll').click();
  await arcade.expectStatus('playing');
  expect(await page.evaluate(() => history.length)).toBe(before);
});
