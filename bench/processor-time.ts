// What a second of each screen costs all of the browser's processes together.
import type { Browser, Page } from '@playwright/test';
import { arcadeGame, openToPlay, play } from './frame-player';
import { medians, ratio, withBrowser, withPage } from './lab';

const RUNS = 3;
/** For the screen's parts to load and its entrance to end. */
const SETTLE_MS = 3000;
/** A whole cycle of the waiting figures' fidgeting. */
const WATCH_MS = 7000;
const [WARM_UP_FRAMES, FRAMES] = [180, 600];

/** Watches the browser `during` something that counts as so many seconds. */
type Measure<T> = (browser: Browser, during: () => Promise<unknown>, seconds: number) => Promise<T>;

async function processorMs(browser: Browser, during: () => Promise<unknown>, watchedSeconds: number): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const read = async (): Promise<Map<number, number>> =>
    new Map((await session.send('SystemInfo.getProcessInfo')).processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  const before = await read();
  await during();
  const spent = [...(await read())].reduce((sum, [id, seconds]) => sum + seconds - (before.get(id) ?? 0), 0);
  await session.detach();
  return (1000 * spent) / watchedSeconds;
}

/** Opens the bot's game and warms it up. Returns the way to play the frames that are measured. */
export async function warmUpArcade(page: Page, site: string): Promise<() => Promise<void>> {
  const { query, presses } = arcadeGame();
  await openToPlay(page, site + query);
  // A real press, since the browser allows sound only after one.
  await page.keyboard.press('KeyZ');
  await play(page, presses.slice(0, WARM_UP_FRAMES));
  return () => play(page, presses.slice(WARM_UP_FRAMES, WARM_UP_FRAMES + FRAMES));
}

/** For each sixty frames, so that a build which drops frames gains nothing by it. */
export function costOfPlay<T>(browser: Browser, site: string, measure: Measure<T>): Promise<T> {
  return withPage(browser, async (page) => measure(browser, await warmUpArcade(page, site), FRAMES / 60));
}

async function open(page: Page, url: string, ...keys: string[]): Promise<void> {
  await page.goto(url);
  await page.waitForSelector('html[data-scene]');
  for (const key of keys) await page.keyboard.press(key, { delay: 200 });
}

function plugPad(): void {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  navigator.getGamepads = () => [
    { id: 'pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons },
  ];
}

const ARCADE = '?game=pacman&mode=arcade&difficulty=easy&seed=1';
type Screen = (page: Page, site: string) => Promise<void>;

/** Z does nothing in the game, but lets the music play. */
export const SCREENS: Record<string, Screen> = {
  'Menu, untouched': (page, site) => open(page, site),
  'Menu, with music': (page, site) => open(page, site, 'KeyZ'),
  Paused: (page, site) => open(page, site + ARCADE, 'ArrowLeft', 'KeyP'),
  'Paused, with a pad': async (page, site) => {
    await page.addInitScript(plugPad);
    await open(page, site + ARCADE, 'ArrowLeft', 'KeyP');
  },
  Goodbye: async (page, site) => {
    await open(page, site, 'KeyQ', 'KeyY');
    await page.waitForSelector('html[data-scene=goodbye]');
  },
  'Scrolled out of view': async (page, site) => {
    await page.goto(`${site}licenses.txt`);
    await page.setContent(`<iframe src="${site}" width="1200" height="680"></iframe><div style="height: 400vh"></div>`);
    await page.frameLocator('iframe').locator('html[data-scene]').press('KeyZ');
    await page.evaluate(() => scrollTo(0, 2000));
  },
  'Waiting in Press': (page, site) => open(page, `${site}?game=dice-duel&mode=press&seed=1`, 'KeyZ'),
  'Waiting in Quest': (page, site) => open(page, `${site}?game=dice-duel&mode=quest&seed=1`, 'KeyZ'),
  'Waiting in puzzle 1': (page, site) => open(page, `${site}?game=robot-lab&mode=puzzles&level=1`, 'KeyZ'),
  'Waiting in puzzle 12': (page, site) => open(page, `${site}?game=robot-lab&mode=puzzles&level=12`, 'KeyZ'),
};

export function costOf<T>(browser: Browser, site: string, screen: Screen, measure: Measure<T>): Promise<T> {
  return withPage(browser, async (page) => {
    await screen(page, site);
    await page.waitForTimeout(SETTLE_MS);
    return measure(browser, () => page.waitForTimeout(WATCH_MS), WATCH_MS / 1000);
  });
}

export function printProcessorTime(url: string): Promise<void> {
  return withBrowser('canvas', async (browser) => {
    const compare = async (name: string, cost: (site: string) => Promise<number>): Promise<number> => {
      const { game, other } = await medians(RUNS, {
        game: () => cost(`${url}game/`),
        other: () => cost(`${url}other/`),
      });
      console.log(
        `${name}: ${game.toFixed(0)} ms a second; other build ${other.toFixed(0)} ms, ratio ${ratio(game, other)}`,
      );
      return game;
    };
    const inPlay = await compare('Arcade play', (site) => costOfPlay(browser, site, processorMs));
    for (const [name, screen] of Object.entries(SCREENS)) {
      if (name.startsWith('Menu')) await compare(name, (site) => costOf(browser, site, screen, processorMs));
      else {
        const { game } = await medians(RUNS, { game: () => costOf(browser, `${url}game/`, screen, processorMs) });
        console.log(`${name}: ${game.toFixed(0)} ms a second, ${ratio(game, inPlay)} of play`);
      }
    }
  });
}
