import { readdirSync, readFileSync } from 'node:fs';
import { paste } from './support/paste';
import { questUntil } from './support/play-through';
import { callsTo, openPortal } from './support/portals';
import { SPRINT_MAZE } from './support/sites';
import { expect, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

/** A new player lands in a round, and goes from there to the menu. */
async function playSprint(arcade, portal, mood = 'well') {
  const { page } = arcade;
  await openPortal(page, portal, { query: '?difficulty=hard', mood });
  await arcade.expectStatus('ready');
  await arcade.key('pause');
  await arcade.button('Menu').click();
  await page.getByRole('radio', { name: /^Glimmer/ }).waitFor();
  // These are the builds that get uploaded, so a maze that is quick to win has to be brought in.
  await paste(page, SPRINT_MAZE);
  await page.getByRole('dialog').waitFor();
  await arcade.key('confirm');
  await arcade.button('Play').click();
}

async function winAndPlayAgain(arcade) {
  await arcade.expectStatus('ready');
  await arcade.key('right');
  await arcade.expectStatus('won');
  await arcade.key('back');
  await arcade.button('Play again').click();
}

for (const portal of ['poki', 'crazygames']) {
  test(`the ${portal} build holds the next round for an ad`, async ({ arcade, page }) => {
    await playSprint(arcade, portal);
    await winAndPlayAgain(arcade);
    await page.evaluate(() => window.spy.ad.start());
    await arcade.pressAll('right quit');
    await expect(page.getByRole('dialog')).toHaveText('Back in a moment');
    await page.evaluate(() => window.spy.ad.end());
    await winAndPlayAgain(arcade);
    const { calls, faults } = await page.evaluate(() => window.spy);
    expect([calls.join(' '), faults]).toEqual(['init loaded start stop ad start stop ad', []]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
}

test('a build plays while its SDK never arrives', async ({ arcade }) => {
  await playSprint(arcade, 'crazygames', 'never arrives');
  await winAndPlayAgain(arcade);
  await arcade.expectStatus('ready');
});

test('a replay is shared by the portal’s link, which opens in the portal’s language', async ({ arcade, page }) => {
  await playSprint(arcade, 'poki');
  await arcade.expectStatus('ready');
  await arcade.key('right');
  await arcade.expectStatus('won');
  await arcade.key('back');
  await arcade.button('Share the replay').click();
  await expect(page.getByRole('textbox')).toHaveValue(/^https:\/\/portal\.example\/game\?replay=/);
  const link = Object.fromEntries(new URL(await page.getByRole('textbox').inputValue()).searchParams);
  await openPortal(page, 'poki', { link, language: 'de' });
  await arcade.expectScene('pacman');
  await expect(arcade.html).toHaveAttribute('lang', 'de');
});

test('a lost life in Arcade is a stop', async ({ arcade, page }) => {
  await openPortal(page, 'poki', { query: '?game=pacman&mode=arcade&difficulty=hard&seed=1' });
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
  await arcade.key('left');
  for (let goes = 0; goes < 200 && !(await callsTo(page)).includes('stop start'); goes++)
    await arcade.passFrames(5, 10);
  expect(await callsTo(page)).toBe('init loaded start stop start');
  await arcade.expectStatus('playing');
});

test('a fight won in a Quest is a stop, and the next one a start', async ({ arcade, page }) => {
  await openPortal(page, 'crazygames', { query: '?game=dice-duel&mode=quest&seed=4' });
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
  await questUntil(arcade, () => page.locator('.choices.reward').count());
  expect(await callsTo(page)).toBe('init loaded start stop');
  await questUntil(arcade, async () => (await callsTo(page)) === 'init loaded start stop start');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('Poki’s pill covers nothing', async ({ arcade, page }) => {
    await openPortal(page, 'poki');
    await arcade.expectStatus('ready');
    await expect.poll(() => page.evaluate(() => window.spy.pill)).toEqual([0, 0]);
    for (const [width, height] of [
      [390, 844],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      const { x, y } = await page.locator('.game-frame').boundingBox();
      expect(Math.max(x, y)).toBeGreaterThanOrEqual(62);
    }
  });
});

test('the builds for the commercial portals hold the lantern theme alone', async () => {
  const hero = readFileSync('assets/classic/pacman/player.svg', 'utf8').match(/ d="([^"]+)"/)[1];
  const holdsClassic = (site) => {
    const folder = `${process.env.SITES_FOLDER}/${site}`;
    const texts = ['index.html', ...readdirSync(`${folder}/assets`).map((file) => `assets/${file}`)].map((file) =>
      readFileSync(`${folder}/${file}`, 'utf8'),
    );
    return texts.some((text) => text.includes(hero) || text.includes('data-theme="classic"'));
  };
  expect(['shipped', 'poki', 'crazygames', 'youtube'].map(holdsClassic)).toEqual([true, false, false, false]);
});
