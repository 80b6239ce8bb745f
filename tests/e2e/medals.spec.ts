import { findBotRun } from './support/bot-runs';
import { expect, test } from './support/test';

test('a medal is won, and shown with the next goal on the result, in the menu and in Records', async ({
  arcade,
  page,
}) => {
  const isSilver = ({ round }) => round.status === 'won' && round.tick > 16 * 60 && round.tick <= 22 * 60;
  const { seed, commands } = findBotRun(1, 'hard', isSilver);
  await arcade.open(`?mode=time-trial&seed=${seed}&difficulty=hard`);
  await expect(page.getByText('Bronze at 1:30')).toBeVisible();
  await arcade.button('Play').click();
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
  await arcade.steer(commands);
  await arcade.holdFrames(false);
  await expect(page.getByRole('dialog')).toContainText(/New medal: Silver.*Next goal +Finish in 0:16 to win Gold/);

  await arcade.button('Menu').click();
  const fact = page.getByRole('listitem').filter({ hasText: 'Silver Gold at 0:16' });
  await expect(fact).toBeVisible();
  await arcade.button('Co-op').click();
  await expect(fact).toBeHidden();
  await arcade.openTool('Records');
  await expect(page.getByRole('row', { name: /^Patio/ })).toContainText('Silver Gold at 0:16');
});
