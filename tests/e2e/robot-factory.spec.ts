import { generatePuzzle } from '../../src/domain/robot-lab/generator';
import { writePuzzleCode } from '../../src/domain/robot-lab/puzzle-code';
import { finish } from '../../src/domain/robot-lab/search';
import { solve } from '../../src/domain/robot-lab/solver';
import { Arcade } from './support/arcade';
import { enterFrame, openHost, siteUrl, verifyInNode } from './support/hosts';
import { paste } from './support/paste';
import { expect, test } from './support/test';

const FLIP = {
  title: 'Turnabout',
  cards: ['flip', 'roll'],
  fixed: [],
  tests: [{ belt: [1, 2, 3], want: { belt: [3, 2, 1] } }],
} as const;

const palette = ({ view }) => view.getByRole('group', { name: 'Cards', exact: true }).getByRole('button');
const laid = ({ view }) => view.getByRole('group', { name: 'Your program' }).getByRole('button');

async function runToWin(arcade) {
  await arcade.pressAll('KeyR KeyR');
  await arcade.expectStatus('won');
}

function drop(page, name, text) {
  return page.evaluate(
    ([file, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], file));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

test('a room opens with its scene once, and Play goes on at the first unsolved puzzle', async ({ arcade, page }) => {
  const opening = page.getByRole('dialog').filter({ has: arcade.button('Skip') });
  await arcade.open('?mode=puzzles');
  await arcade.holdFrames();
  await arcade.key('confirm');
  await expect(opening).toContainText('bump R2D2 awake');
  await arcade.passFramesUntil(page.locator('.game-frame:not([inert])'));
  await arcade.holdFrames(false);
  await arcade.button('Power R2D2').click();
  await arcade.button('Speak R2D2').click();
  await runToWin(arcade);

  await arcade.open('?mode=puzzles');
  await expect(page.getByRole('spinbutton')).toContainText('Puzzle 1-2');
  for (const isFirstVisit of [true, false]) {
    await arcade.button('Map').click();
    await expect(arcade.button(/^1-1: .* Stars: 2 of 2/)).toBeVisible();
    await expect(arcade.button(/^1-2: /)).toBeFocused();
    await arcade.button(/^5-1: /).click();
    if (isFirstVisit) {
      await arcade.skipOpening();
      await expect(page.getByRole('dialog', { name: 'New cards' })).toContainText('You have jumped ahead!');
      await arcade.button('Got it').click();
    }
    await arcade.expectStatus('ready');
    await arcade.key('pause');
    await arcade.button('Menu').click();
  }
});

test('an Endless puzzle is continued, counts once, leads on, and its replay is official', async ({ arcade, page }) => {
  const puzzle = finish(generatePuzzle(7, 'easy'));
  const found = solve(puzzle);
  const [first, ...others] = ('program' in found ? found.program : []).map((card) => puzzle.cards.indexOf(card));
  await arcade.open('?game=robot-lab&mode=endless&seed=7&difficulty=easy');
  await palette(arcade).nth(first).click();
  await arcade.open();
  await arcade.button(/^Continue/).click();
  await expect(page.getByRole('dialog', { name: 'New cards' })).toContainText('Speak C3PO: Reads');
  await arcade.button('Got it').click();
  await expect(laid(arcade)).toHaveCount(1);
  for (const place of others) await palette(arcade).nth(place).click();
  await runToWin(arcade);

  await arcade.button(/^Share/).click();
  const verdict = verifyInNode(await page.getByRole('textbox').inputValue());
  expect(verdict).toMatchObject({ ok: true, official: true, mode: 'endless', seed: 7, score: 2 });
  await arcade.button('Close').click();
  await arcade.button('Next puzzle').click();
  await expect(page.getByRole('dialog', { name: 'New cards' })).not.toContainText('Speak C3PO');
  await arcade.button('Got it').click();
  await expect(page.getByText('Endless · No. 2')).toBeVisible();
  await arcade.button('Deliveries').click();
  await arcade.button(/^Delivery 3 of 4/).click();
  await expect(arcade.radio('Delivery 3')).toBeChecked();
  await arcade.open('?mode=endless&difficulty=easy');
  await expect(page.getByText('1 solved')).toBeVisible();
});

test('Endless offers Easy to a newcomer', async ({ arcade, page }) => {
  await arcade.open('?mode=endless&seed=7');
  await arcade.key('confirm');
  await expect(page.getByRole('dialog', { name: 'Warm up first?' })).toBeVisible();
  await expect(arcade.button('Play Easy')).toBeFocused();
  await arcade.button('Play Easy').click();
  await expect(page.locator('.puzzle-name')).toContainText(`${finish(generatePuzzle(7, 'easy')).par} cards`);
  await expect(arcade.button('Got it')).toBeFocused();
});

test('a puzzle is made by pad alone, and solved from its link in another profile', async ({
  arcade,
  page,
  browser,
}) => {
  await arcade.open('?mode=puzzles&seed=1');
  let pad = await arcade.plugPad();
  const press = async (name) => {
    const button = arcade.button(name).last();
    await expect(button).toBeVisible();
    await arcade.reach(button, pad);
    await pad('confirm');
  };
  await press('More');
  await press('Make a puzzle');
  for (const name of ['Flip', 'Drop', 'Flip', 'Plus 1']) await press(name);
  await expect(page.getByRole('status').filter({ hasText: 'Target 4: nobody' })).toBeVisible();
  await pad('erase');
  await press('Decoys');
  await press('Roll');
  await pad('back');
  await expect(page.getByText('It can be done with fewer cards: the target is 2.')).toBeVisible();
  await press(/^Title/);
  await arcade.pressAll('confirm right confirm pause', pad);

  await arcade.open('?mode=puzzles');
  pad = await arcade.plugPad();
  await press('More');
  await press('Make a puzzle');
  await press('Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const profile = await browser.newContext();
  const friend = await Arcade.on(await profile.newPage());
  await friend.page.goto(link);
  await expect(friend.page.getByText('Ab', { exact: true })).toBeVisible();
  await expect(palette(friend)).toHaveCount(3);
  for (const name of ['Roll', 'Drop']) await friend.button(name).click();
  await runToWin(friend);
  await expect(friend.page.getByRole('dialog').getByRole('img', { name: 'Stars: 2 of 2' })).toBeVisible();
  await friend.button(/^Share/).click();
  await paste(friend.page, await friend.page.getByRole('textbox').inputValue());
  await friend.button('Your turn').click();
  await expect(palette(friend)).toHaveCount(3);
  await expect(friend.page.getByText('Ab', { exact: true })).toBeVisible();
  expect(friend.errors).toEqual([]);
  await profile.close();
});

test('a bad puzzle is refused with its field or reason, and a good one is played with a plain title', async ({
  arcade,
  page,
}) => {
  await arcade.open();
  const changed = (part) => JSON.stringify({ ...FLIP, ...part });
  for (const [text, reason] of [
    [changed({ tests: [{ belt: [1, 'two'], want: {} }] }), 'tests[0].belt[1]'],
    [changed({ cards: ['roll'] }), 'unsolvable'],
    [changed({ padding: 'x'.repeat(300_000) }), '256 kB'],
    [writePuzzleCode(FLIP).slice(0, -9), 'cut off'],
  ]) {
    await drop(page, 'bad.json', text);
    await expect(page.getByRole('dialog', { name: 'This puzzle cannot be played' })).toContainText(reason);
    await arcade.key('back');
  }
  await paste(page, changed({ title: '<b>★ R2D2</b>', fixd: [] }));
  await expect(page.getByText('perhaps misspelt: "fixd"').first()).toBeVisible();
  await arcade.button('Roll').click();
  await arcade.open();
  await arcade.button(/^Continue/).click();
  await expect(page.getByText('<b>★ R2D2</b>', { exact: true })).toBeVisible();
  await expect(laid(arcade)).toHaveCount(1);
});

test('the element opens the code in its puzzle attribute', async ({ arcade, page }) => {
  const element = `<trio-arcade puzzle="${writePuzzleCode(FLIP)}"></trio-arcade>`;
  await openHost(page, `<script src="${siteUrl('shipped/embed.js')}"></script>${element}`);
  await enterFrame(arcade);
  await expect(arcade.view.getByText('Turnabout')).toBeVisible();
});

test('the question about a pasted puzzle outlasts the round that it would have interrupted', async ({
  arcade,
  page,
}) => {
  await arcade.open('?game=dice-duel&mode=classic');
  await arcade.key('confirm');
  await arcade.expectStatus('playing');
  await paste(page, writePuzzleCode(FLIP));
  const question = page.getByRole('dialog', { name: 'Play this puzzle?' });
  await expect(question).toBeVisible();
  await arcade.key('quit');
  await page.getByRole('dialog', { name: 'Quit' }).getByRole('button', { name: 'Menu' }).click();
  await arcade.expectScene('menu');
  // Another device makes the dialogs draw again.
  await arcade.plugPad().then((pad) => pad('left'));
  await question.getByRole('button', { name: 'Yes' }).click();
  await arcade.expectScene('robot-lab');
});
