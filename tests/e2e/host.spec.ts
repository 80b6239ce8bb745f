// What a host can make its own. The rules of each message are tested in tests/app/host.
import { writeMazeCode } from '../../src/domain/pacman/level/maze-code';
import { readLevel } from '../../src/domain/pacman/level/read-level';
import { writePuzzleCode } from '../../src/domain/robot-lab/puzzle-code';
import { enterFrame, fromTheDocs, openHost, siteUrl } from './support/hosts';
import { SPRINT_MAZE } from './support/sites';
import { expect, test } from './support/test';

const MAZE = writeMazeCode(readLevel(SPRINT_MAZE).maze);
const solution = ['power:r2d2', 'think:r2d2'];
const puzzle = {
  title: 'Sort',
  cards: solution,
  fixed: [],
  tests: [{ belt: [2, 1], want: { belt: [1, 2] } }],
  solution,
};
const PACK = {
  trioPack: 1,
  title: 'Specials',
  mazes: [{ id: 'a', code: MAZE }],
  puzzles: [{ id: 'b', code: writePuzzleCode(puzzle) }],
};

/** The element stands before its script, so what `early` sets on it comes before it is defined. */
async function openElement(arcade, attributes, early = '') {
  const html = `<trio-arcade ${attributes}></trio-arcade><script>arcade = document.querySelector('trio-arcade'); ${early}</script>`;
  await openHost(arcade.page, `${html}<script src="${siteUrl('shipped/embed.js')}"></script>`);
  await arcade.page.waitForFunction(() => window.arcade.ready);
  await enterFrame(arcade);
}

const heard = (page, type) => page.evaluate((wanted) => window.heard.filter((each) => each.type === wanted), type);

test("the host's brand, name, hiding and pack reach the screens", async ({ arcade, page }) => {
  const brand = { title: '<b>Fox</b>', colors: { gold: 'rgb(255 136 0)' } };
  const early = `arcade.player = 'Ada'; arcade.brand = ${JSON.stringify(brand)}; arcade.pack = ${JSON.stringify(PACK)}`;
  await openElement(arcade, 'hide="quit, share daily editor journey"', early);
  const { view } = arcade;
  await expect(view.getByRole('heading', { level: 1 })).toHaveText('<b>Fox</b>');
  await expect(view.getByRole('radio', { name: 'Rush' })).toBeChecked();
  await expect(view.getByText(/^(Journey|Quit|Daily challenges)$/)).toHaveCount(0);
  await page.evaluate(() => {
    for (const gold of ['var(--ink)', 'inherit', 'red;}*{display:none', '#ff000080'])
      window.arcade.brand = { colors: { gold } };
  });
  await expect.poll(() => heard(page, 'error')).toHaveLength(4);
  expect(await arcade.html.evaluate((html) => getComputedStyle(html).getPropertyValue('--gold'))).toBe('#ff8800');

  await arcade.button('Extra levels').click();
  await view.getByRole('button', { name: /^Sprint/ }).click();
  await arcade.expectStatus('ready');
  await arcade.key('right');
  await expect(arcade.button('Play again')).toBeVisible();
  await expect(arcade.button('Share the replay')).toHaveCount(0);
  await arcade.button('Menu').click();
  await arcade.button('Extra levels').click();
  await view.getByRole('button', { name: /^Sort/ }).click();
  await expect(view.locator('.game-status')).toContainText('Sort');

  await page.evaluate(() => window.arcade.start({ game: 'dice-duel' }));
  await expect(view.getByText('Ada').first()).toBeVisible();
  await expect(view.getByText('Hans')).toHaveCount(0);
});

test("a late save is merged, outlasts a move with the host's pause and mute, and never reaches another account", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    const complain = (key) => console.error(`The browser's storage was used for ${key}`);
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { value: { getItem: complain, setItem: complain } });
  });
  await openElement(arcade, 'saves="host" sandbox="allow-scripts" game="pacman" mode="journey"');
  await arcade.expectStatus('ready');
  await page.evaluate(() => window.arcade.load('{"version":1,"records":{"pacman/journey/1":1}}', 'ada'));
  await arcade.clickIntoFrame(() => page.locator('trio-arcade').click());
  await arcade.pressAll('left right up down');
  await expect.poll(async () => (await heard(page, 'save')).at(-1)?.save).toContain('rounds/unfinished');
  expect(await heard(page, 'start')).toMatchObject([{ mode: 'journey', level: 2 }]);

  await page.evaluate(() => {
    window.arcade.pause();
    window.arcade.mute();
    document.body.prepend(window.arcade);
  });
  await enterFrame(arcade);
  await arcade.expectStatus('paused');
  await page.evaluate(() => window.arcade.resume());
  await expect(arcade.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  await expect(arcade.view.getByText('You have an unfinished round.')).toBeVisible();

  await page.evaluate(() => {
    window.heard.length = 0;
    window.arcade.load(null, 'bob');
  });
  await page.waitForFunction(() => window.arcade.ready);
  await enterFrame(arcade);
  await arcade.button('Sound').dispatchEvent('click');
  await expect.poll(() => heard(page, 'save')).not.toEqual([]);
  for (const save of await heard(page, 'save'))
    expect(save).toMatchObject({ account: 'bob', save: expect.not.stringContaining('journey') });
});

test("a day's link on the host's page opens that challenge, and start closes a link's import dialog", async ({
  arcade,
  page,
}) => {
  await openElement(arcade, 'share-url="https://portal.example/play" game="pacman" mode="arcade"');
  const follow = async (hash) => {
    const frame = await page.locator('iframe').elementHandle();
    await page.evaluate((link) => location.assign(link), hash);
    await frame.waitForElementState('hidden');
    await page.waitForFunction(() => window.arcade.ready);
    await enterFrame(arcade);
  };
  await follow('#daily=2026-12-01&game=robot-lab');
  await arcade.expectScene('robot-lab');
  await follow('#maze=maze1-broken');
  await expect(arcade.view.getByRole('dialog')).toBeVisible();
  await page.evaluate(() => window.arcade.start({ game: 'dice-duel' }));
  await arcade.expectScene('dice-duel');
  await expect(arcade.view.getByRole('dialog')).toHaveCount(0);
});

test("the manual's snippets brand the game, keep its save, show a board and end a break", async ({ arcade, page }) => {
  const [configure, saves, _forServers, breaks, board] = fromTheDocs('customising', 'js');
  await openElement(arcade, 'saves="host" breaks', `pack = ${JSON.stringify(PACK)}; arcade.pack = pack`);
  await page.evaluate(`
    [uploads, ads, user] = [[], 0, { id: 'ada' }];
    upload = (account, save) => uploads.push({ account, save });
    download = async () => null;
    showAd = async () => ads++;
    (async () => { ${[configure, saves, breaks].join('\n')} })()`);
  await expect(arcade.view.getByRole('heading', { level: 1 })).toHaveText('Foxhole Games');
  await arcade.button('Extra levels').click();
  await arcade.button(/^Sprint/).click();
  await arcade.expectStatus('ready');
  await arcade.key('right');
  await arcade.expectStatus('won');
  await expect.poll(() => heard(page, 'end')).toHaveLength(1);
  await page.evaluate(board);
  await expect(arcade.view.locator('.leaderboard')).toContainText('Grace');
  await arcade.button('Play again').click();
  await page.waitForFunction('ads === 1');
  await arcade.expectStatus('ready');
  expect(await page.evaluate('uploads.at(-1)')).toEqual({
    account: 'ada',
    save: expect.stringContaining('time-trial'),
  });
  expect(await heard(page, 'error')).toEqual([]);
});
