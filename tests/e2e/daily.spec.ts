import { readEnvelope, unpackReplay } from '../../src/domain/core/replay-code';
import { finish } from '../../src/domain/robot-lab/search';
import endless from '../../src/modes/robot-lab/endless.mode';
import { Arcade } from './support/arcade';
import { solveDailyPuzzle } from './support/play-through';
import { expect, test } from './support/test';

/** It is the 9th in Honolulu, and the 10th in UTC and in Auckland, where it is nearly noon on the 11th at midnight. */
const MORNING = new Date('2027-01-10T05:00Z');
const DAY = '2027-01-10';
const dailyButton = (page) => page.getByRole('button', { name: /^Daily challenges/ });

/** Runs in the page. Only the date is moved, so that frames and timers go on as they are. */
function installClock(start) {
  window.clockOffset = start - Date.now();
  const now = Date.now;
  Date.now = () => now() + window.clockOffset;
}

test.use({ timezoneId: 'Pacific/Honolulu' });

test("a day's puzzle counts past midnight, verifies with its date, and its link opens the same one in another time zone", async ({
  arcade,
  page,
  browser,
}) => {
  await page.addInitScript(installClock, MORNING.getTime());
  await arcade.open();
  await dailyButton(page).click();
  await page.getByRole('button', { name: /^Puzzle Normal/ }).click();
  await arcade.expectStatus('ready');
  const puzzle = await page.locator('.game-field').ariaSnapshot();
  await page.evaluate(() => (window.clockOffset += 86_400_000));
  await solveDailyPuzzle(arcade, DAY);
  await expect(page.getByRole('dialog')).toContainText('1-day streak');

  await arcade.button('Share result').click();
  const text = await page.getByRole('textbox').inputValue();
  const link = `${process.env.SITES_URL}shipped/?game=robot-lab&daily=${DAY}`;
  expect(text).toBe(`Trio Arcade · Jan 10, 2027\n🤖 Puzzle · Solved with two stars\n${link}`);
  await arcade.key('back');
  await arcade.button('Share the replay').click();
  const replay = unpackReplay(endless, readEnvelope(await page.getByRole('textbox').inputValue()).value).value;
  expect(finish(endless.standingOf(replay))).toEqual({ daily: DAY });

  const friend = await Arcade.on(await browser.newPage({ timezoneId: 'Pacific/Auckland' }));
  await friend.page.addInitScript(installClock, MORNING.getTime());
  await friend.open('?game=robot-lab&daily=1');
  await friend.expectStatus('ready');
  expect(await friend.page.locator('.game-field').ariaSnapshot()).toBe(puzzle);
  await friend.page.close();
});

test("an unfinished challenge goes on as that day's, and leaves the player's difficulty alone", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(installClock, MORNING.getTime());
  await arcade.haveSettings({ difficulty: 'hard' });
  await arcade.open('?game=pacman&daily=2026-12-02');
  await arcade.expectStatus('ready');
  await arcade.key('left');
  await arcade.expectStatus('playing');
  await arcade.open();
  await expect(arcade.radio('Hard')).toBeChecked();
  await page.getByRole('button', { name: 'Continue Daily challenges · December 2' }).click();
  await arcade.holdFrames();
  await arcade.key('left');
  await arcade.passFrames(2400, 10);
  await arcade.passFramesUntil(arcade.button('Daily challenges'));
  await arcade.button('Daily challenges').click();
  await expect(page.getByRole('button', { name: /^Rush Speedway · Target: [\d,]+ [\d,]+ points$/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Quest Boar/ })).toBeFocused();
});
