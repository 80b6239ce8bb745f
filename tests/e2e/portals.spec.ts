import { readdirSync, readFileSync } from 'node:fs';
import { PORTALS } from '../../build/editions';
import { crazyGamesStandIn, pokiStandIn } from '../support/portal-sdks';
import { siteUrl } from './support/hosts';
import { SPRINT_MAZE } from './support/sites';
import { expect, test } from './support/test';
import { paste } from './support/tours';

test.use({ serviceWorkers: 'allow' });

/** Opens a portal's build. Nothing leaves the browser: the SDK's address gets `answer`, and any other fails. */
async function openPortal(arcade, portal, answer) {
  const { page } = arcade;
  await page.context().route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => (route.request().url() === PORTALS[portal].sdk ? answer(route) : route.abort()),
  );
  await page.goto(siteUrl(`${portal}/?difficulty=hard`), { waitUntil: 'commit' });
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

for (const [portal, standIn] of Object.entries({ poki: pokiStandIn, crazygames: crazyGamesStandIn })) {
  test(`the ${portal} build holds the next round for an ad`, async ({ arcade, page }) => {
    const body = `{ const { spy, globals } = (${standIn})('well'); Object.assign(window, globals, { spy }); }`;
    await openPortal(arcade, portal, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
    await page.waitForFunction(() => window.spy?.calls.includes('loaded'));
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

  test(`the ${portal} build plays while its SDK never arrives`, async ({ arcade }) => {
    await openPortal(arcade, portal, () => undefined);
    await winAndPlayAgain(arcade);
    await arcade.expectStatus('ready');
  });
}

test('the builds for Poki and CrazyGames hold the lantern theme alone', async () => {
  const hero = readFileSync('assets/classic/pacman/player.svg', 'utf8').match(/ d="([^"]+)"/)[1];
  const holdsClassic = (site) => {
    const folder = `${process.env.SITES_FOLDER}/${site}`;
    const texts = ['index.html', ...readdirSync(`${folder}/assets`).map((file) => `assets/${file}`)].map((file) =>
      readFileSync(`${folder}/${file}`, 'utf8'),
    );
    return texts.some((text) => text.includes(hero) || text.includes('data-theme="classic"'));
  };
  expect(['shipped', 'poki', 'crazygames'].map(holdsClassic)).toEqual([true, false, false]);
});
