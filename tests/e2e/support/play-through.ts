// Plays turn-based rounds to a given point.
import { dailyPuzzle } from '../../../src/app/robot-lab/daily';
import { generatePuzzle } from '../../../src/domain/robot-lab/generator';
import { finish } from '../../../src/domain/robot-lab/search';
import { solve } from '../../../src/domain/robot-lab/solver';
import { named } from './names';

/** Hurries a duel along, always striking, until `isThere`. Frames must be held. */
export async function duelUntil(arcade, isThere, press = arcade.key) {
  for (let presses = 0; !(await isThere()); presses++) {
    if (presses > 400) throw new Error('The duel never got there');
    if (await arcade.view.locator('.guarded').count()) await arcade.passFrames(4, 5);
    await press('confirm');
  }
}

export const isOver = (arcade) => async () => /won|lost/.test(await arcade.html.getAttribute('data-status'));

/** Plays a Quest with Confirm alone: one press chooses, the next hurries, and then it waits a moment. */
export async function questUntil(arcade, isThere, press = arcade.key) {
  for (let presses = 0; !(await isThere()); presses++) {
    if (presses > 400) throw new Error('The run never got there');
    await press('confirm');
    await arcade.passFrames(Number(await arcade.view.locator('.guarded').count()) * 4 + 1, 5);
  }
}

/** For a new player, to whom its cards are explained first. Leaves the frames held, and the result on the screen. */
export async function solveDailyPuzzle(arcade, day) {
  const { seed, difficulty } = dailyPuzzle(day);
  const puzzle = finish(generatePuzzle(seed, difficulty));
  await arcade.button(named('robot-floor.gotIt')).click();
  await arcade.holdFrames();
  for (const card of solve(puzzle).program)
    await arcade.view.locator('.palette button').nth(puzzle.cards.indexOf(card)).dispatchEvent('click');
  await arcade.pressAll('KeyR KeyR');
  await arcade.passFramesUntil(arcade.view.locator('.result'));
}
