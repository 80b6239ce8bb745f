// Part of npm run test:install: installs the example portal, starts it as its README says, and uses it.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { readOwnReplay, writeReplay } from '../../src/domain/core/replay-code';
import endless from '../../src/modes/robot-lab/endless.mode';
import { Arcade } from './support/arcade';
import { enterFrame } from './support/hosts';
import { solveDailyPuzzle } from './support/play-through';
import { expect, test } from './support/test';

const cwd = 'examples/portal';
let [folder, server, address] = [];

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  // Where no ready-made SQLite can be downloaded it is compiled, which is several times quicker without optimising.
  const env = { ...process.env, CFLAGS: '-O0', CXXFLAGS: '-O0', JOBS: '2' };
  execFileSync('npm', ['install', '--prefer-offline', '--no-audit', '--no-save', '--include=dev'], { cwd, env });
  folder = mkdtempSync(join(tmpdir(), 'trio-portal-'));
  const options = ['--port', '0', '--database', join(folder, 'portal.db')];
  server = spawn('npm', ['start', '--', ...options], { cwd, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of createInterface(server.stdout)) {
    address = /^The portal is at (\S+)/.exec(line)?.[1];
    if (address) break;
  }
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
});

test.afterAll(() => {
  // npm does not pass the signal on, so it goes to the whole group.
  if (server) process.kill(-server.pid);
  if (folder) rmSync(folder, { recursive: true });
});

async function signIn(arcade, name) {
  const { page } = arcade;
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('banner')).toContainText(`${name} Sign out`);
  await enterFrame(arcade);
}

/** As the portal's page would send it, with that page's cookie. */
async function send(page, method, path, data) {
  const response = await page.request.fetch(`${address}api/${path}`, { method, data });
  return { status: response.status(), ...(await response.json()) };
}

/** A well-formed replay on the day's seed, whose puzzle has a kinder par. */
function easierPuzzle(code) {
  const replay = readOwnReplay(endless, code);
  return writeReplay(endless, { ...replay, run: { ...replay.run, par: replay.run.par + 1 } });
}

test("the example's code fits the package's types", () => {
  expect(execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', cwd], { encoding: 'utf8' })).toBe('');
});

test('a player is ranked, sees the ad, goes on from another profile, and shares a link', async ({
  arcade,
  page,
  browser,
}) => {
  await page.goto(address);
  await signIn(arcade, 'Ada');
  const tile = page.getByRole('article', { name: 'RobotLab' });
  const posted = page.waitForRequest((request) => request.method() === 'POST', { timeout: 0 });
  await tile.getByRole('button', { name: 'Today’s challenge' }).click();
  await arcade.expectStatus('ready');
  await solveDailyPuzzle(arcade, new Date().toISOString().slice(0, 10));
  await expect(arcade.view.getByRole('table', { name: 'Today at Foxhole' }).getByRole('row')).toHaveText(['1Ada2']);
  await expect(tile.getByRole('listitem')).toHaveText(['Ada 2']);

  await arcade.button('Share the replay').click();
  const link = await arcade.view.getByRole('textbox').inputValue();
  expect(link).toContain(`${address}#replay=replay1-`);
  await arcade.key('back');
  const ad = page.getByRole('region', { name: 'Advertisement' });
  await expect(ad).toBeHidden();
  await arcade.button('Play again').click();
  await expect(ad).toBeVisible();
  await arcade.expectStatus('paused');
  await ad.getByRole('button', { name: 'Skip' }).click();
  await arcade.expectStatus('ready');
  await expect.poll(async () => (await send(page, 'GET', 'save')).save).toContain('daily');

  const other = await Arcade.on(await browser.newPage({ reducedMotion: 'reduce' }));
  await other.page.goto(link);
  await enterFrame(other);
  await expect(other.view.getByRole('button', { name: 'Share the replay' })).toBeVisible();
  await other.expectScene('robot-lab');

  await other.page.goto(address);
  const doneToday = (count) =>
    expect(other.view.getByRole('img', { name: new RegExp(`^${count} of 3`) })).toBeVisible();
  await signIn(other, 'Ada');
  await doneToday(1);
  await other.page.getByRole('button', { name: 'Sign out' }).click();
  await signIn(other, 'Bob');
  await doneToday(0);

  const honest = { ...(await posted).postDataJSON(), account: 'Bob' };
  const forge = (change) => send(other.page, 'POST', 'scores', { ...honest, ...change });
  expect(await forge({ score: 3 })).toMatchObject({ status: 422, message: 'This replay scores 2, not 3.' });
  expect(await forge({ replay: honest.replay.slice(0, -4) })).toMatchObject({ status: 422 });
  expect(await forge({ replay: easierPuzzle(honest.replay) })).toMatchObject({
    status: 422,
    message: expect.stringContaining('not one of this version'),
  });
  expect(await forge({ account: 'Ada' })).toMatchObject({ status: 401 });
  expect((await send(other.page, 'GET', 'scores'))['robot-lab']).toMatchObject([{ name: 'Ada' }]);
  expect(other.errors).toEqual([]);
  await other.page.close();
});

test('a save from a second device is merged, and one that is no save is refused', async ({ page }) => {
  await send(page, 'POST', 'session', { name: 'Cy' });
  const put = (records, revision) =>
    send(page, 'PUT', 'save', { account: 'Cy', revision, save: JSON.stringify({ version: 1, records }) });
  const stored = async () => JSON.parse((await send(page, 'GET', 'save')).save).records;
  await put({ gone: 1 }, 0);
  await put({ here: 1 }, 1);
  await put({ there: 1 }, 0);
  expect(await send(page, 'PUT', 'save', { account: 'Cy', revision: 3, save: 'words' })).toMatchObject({ status: 422 });
  expect(await stored()).toEqual({ here: 1, there: 1 });
});
