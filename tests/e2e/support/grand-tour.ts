import { readdirSync, readFileSync } from 'node:fs';

/** Every mode, found as the build finds them. */
export const MODES = readdirSync('src/modes', { recursive: true })
  .flatMap((file) => {
    const [, game, mode] = /^(.+)[\\/](.+)\.mode\.ts$/.exec(file) ?? [];
    return mode ? { game, mode } : [];
  })
  .sort((a, b) => (a.mode < b.mode ? -1 : 1));

/** One of each game's. */
export const WATCHED = JSON.parse(readFileSync('tests/fixtures/replays-v1.json', 'utf8'))
  .filter(({ name }) => ['Time Trial', 'Press', 'a puzzle'].includes(name))
  .map(({ code }) => code);

/**
 * Runs in the page, from the English menu and with frames held, since so many clicks through the test runner would take minutes.
 * It plays a little of every mode and daily challenge, watches replays, and opens the maps and all that More offers.
 * `frames` pass after each key. Returns the modes that it played, and how often the scene changed.
 */
export async function grandTour({ frames, replays }) {
  const { dataset } = document.documentElement;
  const modes = new Set();
  let changes = 0;
  async function act(step, count = 1) {
    const before = dataset.scene;
    step();
    await window.frameControl.pass(count, 60);
    await window.frameControl.pass(0, 60);
    if (dataset.scene !== before) changes++;
  }
  const all = (selector) => [...document.querySelectorAll(`:is(${selector}):not([inert] *)`)];
  const nameOf = (control) => (control.ariaLabel ?? control.textContent).trim();
  const find = (name) => all('button').find((button) => nameOf(button).startsWith(name));
  async function until(isThere, what) {
    for (let tries = 0; !isThere(); tries++) {
      if (tries > 600) throw new Error(`No ${what} in ${dataset.scene}, among ${all('button').map(nameOf)}`);
      await window.frameControl.paint();
      await act(() => undefined);
    }
  }
  async function click(name) {
    await until(() => find(name), name);
    await act(() => find(name).click());
  }
  const key = (code, count) =>
    act(() => ['keydown', 'keyup'].map((type) => dispatchEvent(new KeyboardEvent(type, { code, key: code }))), count);
  async function leave() {
    for (let tries = 0; dataset.scene !== 'menu' || all('[role=dialog]').length > 0; tries++) {
      if (tries > 20) throw new Error(`No way out of ${dataset.scene}, among ${all('button').map(nameOf)}`);
      await (find('Menu') ? click('Menu') : key(tries % 2 && dataset.scene !== 'menu' ? 'KeyP' : 'Escape'));
    }
  }
  async function playAndLeave() {
    if (find('Give up')) await click('Give up');
    await until(() => dataset.scene !== 'menu' && dataset.status, 'round');
    if (find('Skip')) await click('Skip');
    for (const code of ['Enter', 'ArrowLeft', 'Enter', 'ArrowUp']) await key(code, frames);
    await leave();
  }
  async function playChosen() {
    await click(find('Play') ? 'Play' : 'New round');
    await playAndLeave();
    // Free play is not kept as the chosen mode, but leaves an unfinished round.
    for (const [key, value] of Object.entries(JSON.parse(localStorage['trio-arcade']).notes))
      if (/\/mode$|^rounds\/unfinished\//.test(key)) modes.add(value.mode ?? value);
  }
  /** Each is looked up anew, since the menu is made again after every round. */
  async function forEach(list, visit) {
    for (let index = 0; index < list().length; index++) {
      const name = nameOf(list()[index]);
      await act(() => list()[index].click());
      await visit(name);
    }
  }
  const radiosOf = (label) => () => all(`[aria-label="${label}"] [role=radio]`);

  await forEach(radiosOf('Game'), () =>
    forEach(radiosOf('Mode'), async (mode) => {
      // Its tile comes below.
      if (mode === 'Practice') return;
      const map = ['World map', 'Map'].find(find);
      if (map) await click(map).then(leave);
      await playChosen();
    }),
  );

  const openMore = async () => {
    await click('More');
    await until(() => find('Maze editor') && find('Make'), 'tools');
  };
  const tabsIn = (row) => () => all(`${row} [role=radio]`);
  await openMore();
  const tiles = all('.tiles button').map(nameOf);
  await leave();
  for (const tile of tiles.filter((name) => !/^(Quit|Co-op)/.test(name))) {
    await openMore();
    await click(tile);
    if (tile === 'Practice') await playChosen();
    await forEach(tabsIn('.tabs'), () => forEach(tabsIn('.mode-tabs'), () => undefined));
    await leave();
  }

  const challenges = () => all('.challenge');
  await click('Daily');
  await click('Past days');
  await key('Escape');
  await until(() => challenges().length, 'challenges');
  await forEach(challenges, () => playAndLeave().then(() => click('Daily')));
  await leave();

  for (const replay of replays) {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', replay);
    await act(() => document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true })));
    await playAndLeave();
  }
  return { modes: [...modes].sort(), changes };
}
