import { GAME_LISTINGS } from '../../build/listings';
import { layoutFaults } from './support/layout-faults';
import { callsTo, openPortal } from './support/portals';
import { expect, test } from './support/test';

const FORBIDDEN = /quit|share|export|import|copy|rename|enter name|language|fullscreen|sound|mute|editor|open a/i;
/** A game's own but for its maker's, and two of the three daily ones. */
const BADGE_TOTALS = { pacman: 13, 'dice-duel': 11, 'robot-lab': 9 };
const SHAPES = [
  { width: 270, height: 960 },
  { width: 500, height: 500 },
  { width: 1280, height: 360 },
];

/** Runs in the page. Notes each use of what YouTube bans, and counts what is drawn. */
function watchPage() {
  Object.assign(window, { banned: [], draws: 0 });
  const note = (name) => void window.banned.push(name);
  for (const [owner, names] of [
    [window, ['localStorage', 'sessionStorage', 'indexedDB']],
    [document, ['hidden', 'visibilityState', 'cookie']],
    [navigator, ['language', 'languages', 'clipboard']],
  ])
    for (const name of names) Object.defineProperty(owner, name, { get: () => note(name) });
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    if (/visibility|pagehide|blur/.test(type) && !(this instanceof Element)) note(type);
    addEventListener.call(this, type, ...rest);
  };
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...what) {
    window.draws++;
    drawImage.apply(this, what);
  };
}

test('YouTube’s pause halts everything and saves the round, which the next visit continues', async ({
  arcade,
  page,
}) => {
  await page.addInitScript(watchPage);
  await openPortal(page, 'youtube');
  await arcade.expectStatus('ready');
  await arcade.key('left');
  await arcade.expectStatus('playing');
  const countDraws = () =>
    page.evaluate(async () => {
      const before = window.draws;
      for (let frame = 0; frame < 15; frame++) await window.frameControl.paint();
      return window.draws - before;
    });
  await page.evaluate(() => window.spy.pause());
  await page.keyboard.press('Enter');
  await page.mouse.click(480, 300);
  await expect(page.getByRole('dialog').last()).toContainText('Paused');
  expect([await countDraws(), await page.evaluate(() => document.getAnimations().length)]).toEqual([0, 0]);
  await page.evaluate(() => window.spy.resume());
  await arcade.expectStatus('paused');
  await arcade.button('Click to continue').click();
  await arcade.expectStatus('playing');
  await expect.poll(countDraws).toBeGreaterThan(0);
  expect([await callsTo(page), await page.evaluate(() => window.banned)]).toEqual(['init loaded', []]);

  await openPortal(page, 'youtube', { save: await page.evaluate(() => window.spy.save) });
  await expect(page.getByRole('button', { name: /^Continue/ })).toBeVisible();
});

test('no name is asked for, and no result offers sharing', async ({ arcade, page }) => {
  await openPortal(page, 'youtube', { query: '?game=dice-duel&mode=classic' });
  await arcade.expectStatus('ready');
  await expect(page.locator('.plate')).toHaveCount(2);
  await expect(page.locator('.plate button')).toHaveCount(0);
  await openPortal(page, 'youtube', { query: '?game=pacman&mode=arcade&difficulty=hard&seed=1' });
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
  await arcade.key('left');
  await arcade.passFramesUntil(page.getByRole('dialog'));
  expect(await page.getByRole('dialog').ariaSnapshot()).not.toMatch(FORBIDDEN);
});

test.use({ prefetches: true });

for (const [game, { title }] of Object.entries(GAME_LISTINGS))
  test(`${title} alone has its title and its files, fits the extreme shapes, and offers nothing forbidden`, async ({
    arcade,
    page,
  }) => {
    const others = Object.values(GAME_LISTINGS).flatMap((each) => (each.title === title ? [] : each.title));
    async function check(screen) {
      const shown = await page.locator('body').ariaSnapshot();
      expect.soft(shown, screen).not.toMatch(FORBIDDEN);
      expect.soft(shown, screen).not.toMatch(new RegExp([...others, 'Trio'].join('|')));
      for (const shape of SHAPES) {
        await page.setViewportSize(shape);
        await arcade.passFrames(2);
        expect.soft(await page.evaluate(layoutFaults), `${screen} at ${shape.width}`).toEqual([]);
      }
    }
    await openPortal(page, 'youtube', { site: `only-${game}` });
    await arcade.expectStatus('ready');
    await check('round');
    await arcade.button('Pause').click();
    await check('pause');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^(Menu|Map)$/ })
      .click();
    if (game === 'robot-lab') await arcade.key('back');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page).toHaveTitle(title);
    for (const mode of await page.locator('.modes [role=radio]').all()) await mode.click();
    await check('menu');
    await page.locator('.daily-button').click();
    await page.locator('.challenge').waitFor();
    await check('daily');
    await arcade.key('back');
    for (const name of ['Badges', 'Records', 'Settings']) {
      await arcade.openTool(name);
      await page.getByRole('dialog', { name }).getByRole('radio').last().waitFor();
      await check(name);
      if (name === 'Badges') await expect(page.locator('.badge-total')).toHaveText(`0 / ${BADGE_TOTALS[game]}`);
      await arcade.key('back');
    }
    // A file that is missing would show as an error in the page.
    await page.evaluate(() => window.trioChunks.fetchAll());
  });
