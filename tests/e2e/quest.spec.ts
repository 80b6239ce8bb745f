import { ruleOfThumb } from '../../bench/bots/quest-fighters';
import { seeks } from '../../bench/bots/quest-pickers';
import { playQuest } from '../../bench/bots/quest-player';
import { writeReplay } from '../../src/domain/core/replay-code';
import { beginQuest } from '../../src/domain/dice-duel/quest/quest';
import { QUEST_V1 } from '../../src/domain/dice-duel/quest/runs-v1';
import { verifyInNode } from './support/hosts';
import { isOver, questUntil } from './support/play-through';
import { expect, test } from './support/test';

const table = (page) => page.getByRole('log').getByRole('paragraph').filter({ hasText: 'You show' });

test('a new player finishes a run by pad alone, and its replay verifies in Node', async ({ arcade, page }) => {
  await arcade.open('?seed=4');
  const pad = await arcade.plugPad();
  await arcade.pressAll('right confirm', pad);
  await arcade.expectStatus('ready');
  await expect(table(page)).toContainText('You show Two swords, Blank, Two shields, Blank, Sword.');
  await arcade.holdFrames();
  await questUntil(arcade, isOver(arcade), pad);
  await arcade.passFramesUntil(page.getByRole('dialog'));

  await arcade.reach(arcade.button('Share the replay'), pad);
  await pad('confirm');
  const verdict = verifyInNode(await page.getByRole('textbox').inputValue());
  expect(verdict).toMatchObject({ ok: true, official: true, game: 'dice-duel', mode: 'quest', seed: 4 });
  await pad('back');
  await expect(page.getByRole('dialog')).toContainText(`Score${verdict.score.toLocaleString('en')}`);

  await arcade.button('Watch the replay').click();
  await arcade.passFrames(40, 10);
  await expect(page.getByRole('slider')).not.toHaveAttribute('aria-valuenow', '0');
  await arcade.button('Result').click();
  await arcade.button('Play as Boar').click();
  await expect(page.getByRole('img', { name: /^Boar: / })).toBeVisible();
});

test('a reload takes no roll back, and Continue returns to it and to a reward', async ({ arcade, page }) => {
  const reload = async () => {
    await arcade.open();
    await arcade.button(/^Continue/).click();
    await arcade.expectStatus('playing');
    await arcade.holdFrames();
  };
  await arcade.open('?game=dice-duel&mode=quest&seed=7');
  await arcade.holdFrames();
  // In the middle of the reroll.
  await arcade.pressAll('confirm confirm confirm');
  await reload();
  await expect(table(page)).toContainText('You show Two swords, Two swords, Two shields, Two swords, Sword.');

  await questUntil(arcade, () => page.getByRole('heading', { name: 'Pick a reward' }).count());
  const offers = await page.locator('.offer').allTextContents();
  await reload();
  await expect(page.locator('.offer')).toHaveText(offers);
});

test('a badge is told only once the blow that earned it has been shown', async ({ arcade, page }) => {
  await arcade.open('?game=dice-duel&mode=quest&seed=4');
  await arcade.holdFrames();
  await questUntil(arcade, () => page.getByText('Knockout!').count());
  await arcade.passFramesUntil(page.locator('.quest:not(.guarded)'));
  await page.locator('.badge-moment').waitFor({ state: 'attached' });
  await arcade.key('confirm');
  await arcade.passFramesUntil(page.getByText('Snail is beaten!'));
  await expect(page.locator('.badge-moment')).toBeEmpty();
  await arcade.passFramesUntil(page.getByRole('heading', { name: 'Pick a reward' }));
  await expect(page.locator('.badge-moment')).toContainText('Setting Out');
});

test('the dice that the crown doubles are marked', async ({ arcade, page }) => {
  const setup = { seed: 7, hero: 'fox', isFirstRun: false, edition: 1 };
  const commands = [];
  const bot = { fighter: ruleOfThumb, picker: seeks(['crown']) };
  playQuest(beginQuest({ ...setup, difficulty: 'easy' }), bot, (_, command) => commands.push(command));
  const code = writeReplay(
    { game: 'dice-duel', id: 'quest', versions: { 1: QUEST_V1 } },
    { difficulty: 'easy', speed: 100, timeMs: 1000, run: { ...setup, commands: commands.slice(0, 12) } },
  );
  const round = { game: 'dice-duel', mode: 'quest', difficulty: 'easy', level: 1, code, stake: { kind: 'round' } };
  const save = { version: 1, notes: { 'rounds/unfinished/a': { ...round, visit: 'earlier', atMs: 1 } } };
  await page.addInitScript((text) => localStorage.setItem('trio-arcade', text), JSON.stringify(save));
  await arcade.open();
  await arcade.button(/^Continue/).click();
  await expect(page.locator('.hero-die', { hasText: '×2' })).toHaveCount(3);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test('a touch explains a die or a charm, and a tap that hurries chooses nothing', async ({ arcade, page }) => {
    await arcade.open('?game=dice-duel&mode=quest&seed=4');
    await arcade.holdFrames();
    await arcade.button(/^Snail has rolled/).tap();
    await expect(page.locator('.quest-caption')).toContainText('gains a sword in 3 turns');
    const strike = page.getByRole('button', { name: /^(Strike|Faster)/ });
    await strike.tap();
    for (let tap = 0; tap < 3; tap++) {
      await arcade.passFrames(3, 10);
      await strike.tap();
    }
    await expect(table(page)).toContainText(/Snail from [1-9]/);
    await expect(page.getByRole('log')).toContainText('Snail loses 3');

    await arcade.button(/^Feather/).tap();
    await expect(page.locator('.quest-caption')).toHaveText(/^Feather: The first fumble/);
    await arcade.button('Your dice').tap();
    await arcade.button('Die 2, side 6: Crack').tap();
    await expect(page.getByRole('dialog')).toContainText('Crack: Locks its die');
  });
});
