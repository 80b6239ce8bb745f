import { transcript } from '../../src/app/dice-duel/transcript';
import { plainWords } from '../../src/app/words/fill-phrase';
import { seededDice } from '../../src/domain/dice-duel/duel';
import { Game } from '../../src/domain/dice-duel/game';
import english from '../../src/locales/en/play/duel-transcript';
import { duelUntil, isOver } from './support/play-through';
import { expect, test } from './support/test';

const logOf = (page) => page.locator('[role=log] p');

test("a Classic game is set up and finished by keyboard alone, with the console's transcript", async ({
  arcade,
  page,
}) => {
  const name = 'qpm <b>⚔★';
  const game = new Game(name, 'Bruno', 6, seededDice(5));
  const moves = game.play();
  await arcade.open('?seed=5');
  await arcade.key('right');
  await arcade.reach(arcade.radio('Classic'));
  await arcade.reach(arcade.button('Play'));
  await arcade.key('confirm');
  await arcade.expectScene('dice-duel');
  await expect(page.getByText('swords attack')).toBeVisible();

  await arcade.reach(arcade.button('Rename Hans'));
  await arcade.key('confirm');
  await page.keyboard.type(name);
  await arcade.key('confirm');
  await arcade.reach(page.getByRole('spinbutton', { name: 'Dice' }));
  await arcade.pressAll('right down');
  await expect(arcade.button(`Rename ${name}`)).toBeVisible();
  await arcade.expectStatus('ready');

  await arcade.holdFrames();
  await duelUntil(arcade, isOver(arcade));
  await arcade.expectStatus(game.winner.name === name ? 'won' : 'lost');
  expect(await logOf(page).allTextContents()).toEqual(transcript(moves, plainWords(english, 'en')));

  // Drumming on does not run through the result.
  await arcade.pressAll('confirm confirm confirm');
  await arcade.passFrames(80);
  await expect(page.getByRole('dialog', { name: `${game.winner.name} wins!` })).toContainText(`Rounds${game.round}`);
  await arcade.key('confirm');
  await arcade.expectStatus('ready');
  await expect(page.getByText(/^Series \d : \d$/)).toBeVisible();
  await expect(page.getByText('swords attack')).toBeHidden();

  await arcade.open('?mode=classic');
  await expect(page.getByText(game.winner.name === name ? '1 won, 0 lost' : '0 won, 1 lost')).toBeVisible();
});

test('a Press match is finished by pad alone, with a name, the coach and a review', async ({ arcade, page }) => {
  await arcade.open('?seed=3');
  const pad = await arcade.plugPad(1);
  await pad('right');
  await arcade.reach(arcade.radio('Hard'), pad);
  await arcade.reach(arcade.radio('Press'), pad);
  await pad('pause');
  await arcade.expectScene('dice-duel');
  await expect(page.getByText('Sage', { exact: true })).toBeVisible();

  await arcade.reach(arcade.button('Rename Hans'), pad);
  await arcade.pressAll('confirm confirm right confirm confirm back pause', pad);
  await expect(arcade.button('Rename Ab')).toBeFocused();
  await arcade.pressAll('right confirm down', pad);
  await expect(arcade.button('Coach')).toHaveAttribute('aria-pressed', 'true');

  await arcade.holdFrames();
  await expect(arcade.button('Roll')).toBeFocused();
  await pad('confirm');
  await arcade.passFrames(30);
  await expect(page.getByRole('button', { name: /^Strike/ })).toHaveText(/0 damage.*then block 5.*53\.7% to win/);
  await expect(page.getByRole('button', { name: /^Press/ })).toHaveText(/3\.1% to lose turn.*48\.6% to win/);
  await arcade.pressAll('right confirm', pad);
  await duelUntil(arcade, isOver(arcade), pad);
  await arcade.passFrames(80);

  const result = page.getByRole('dialog');
  await expect(result.getByRole('img', { name: /^Chance/ })).toBeHidden();
  await arcade.reach(arcade.button('Review'), pad);
  await pad('confirm');
  await expect(result.getByRole('img', { name: 'Chance that Ab wins the match' })).toBeVisible();
  await expect(result).toContainText(/counted most.*Mistakes\d+ : 0.*Costliest: Ab/);
  await arcade.reach(arcade.button('Menu'), pad);
  await pad('confirm');
  await arcade.expectScene('menu');
});

test('auto-play stands still while paused or asked to quit, and then finishes the game', async ({ arcade, page }) => {
  await arcade.open('?game=dice-duel&seed=5');
  await arcade.button('Auto-play').click();
  await arcade.expectStatus('playing');
  await arcade.holdFrames();
  for (const [stop, go] of [
    ['pause', 'pause'],
    ['quit', 'n'],
  ]) {
    await arcade.key(stop);
    await arcade.expectStatus('paused');
    const told = await logOf(page).count();
    await arcade.passFrames(30, 10);
    await expect(logOf(page)).toHaveCount(told);
    await arcade.key(go);
  }
  await arcade.passFrames(400, 10);
  await expect(page.getByRole('dialog', { name: /wins!/ })).toBeVisible();

  const winner = await page.getByRole('heading', { name: /wins!/ }).innerText();
  await arcade.button('Watch the replay').click();
  await arcade.pressAll(Array(30).fill('Period').join(' '));
  await expect(page.locator('.banner')).toContainText(winner);
  await arcade.button('Result').click();
  await arcade.button(/^Try Quest/).click();
  await expect(page.getByRole('heading', { name: 'Quest' })).toBeAttached();
});

test('two players with equal names are told apart, and each pad keeps to its own turn', async ({ arcade, page }) => {
  await arcade.open('?mode=classic');
  await page.getByRole('radio', { name: '2 players' }).click();
  await arcade.button('Play').click();
  await arcade.button('Rename Peter').click();
  await page.getByRole('textbox').fill('hans');
  await arcade.button('Done').click();
  await page.getByRole('button', { name: /^Roll/ }).focus();

  const [first, second] = [await arcade.plugPad(0), await arcade.plugPad(1)];
  await arcade.holdFrames();
  for (const pad of [first, second, first, first, second, second]) {
    await pad('confirm');
    await arcade.passFrames(20, 10);
  }
  await expect(logOf(page)).toHaveText([
    /Hans rolls \d sword/,
    /^hans 2 rolls \d sword/,
    /Hans rolls \d sword/,
    /^hans 2 rolls \d sword/,
  ]);
});

test('the log is folded away until it is asked for, and then scrolls by keyboard', async ({ arcade, page }) => {
  await arcade.open('?game=dice-duel&seed=5');
  await arcade.holdFrames();
  await duelUntil(arcade, async () => (await logOf(page).count()) >= 6);
  const log = page.getByRole('log');
  expect((await log.boundingBox()).height).toBeLessThan(2);
  await arcade.button('Show the log').click();
  await arcade.reach(log);
  const atEnd = await log.evaluate(({ scrollTop }) => scrollTop);
  await arcade.key('up');
  expect(await log.evaluate(({ scrollTop }) => scrollTop)).toBeLessThan(atEnd);
});
