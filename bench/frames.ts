import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import type { Direction } from '../src/domain/core/direction';
import { Arcade } from '../src/domain/pacman/arcade/arcade';
import { arcadeSetup } from '../src/domain/pacman/arcade/setup';
import { Bot } from '../src/domain/pacman/bot';
import { readLevel } from '../src/domain/pacman/level/read-level';
import { bareContacts } from '../src/engine/pacman/arcade-contacts';
import { GULP_TICKS } from '../src/entities/pacman/timing';
import { median, metric, RENDERERS, withBrowser, withPage } from './lab';

const RUNS = 5;
const WARM_UP_FRAMES = 120;
const FRAMES = 400;

/** One wish for each frame of a bot's game in which it eats a ghost and gets to the second maze. */
function botGame(): { seed: number; wishes: (Direction | undefined)[] } {
  const { maze } = readLevel(readFileSync('levels/arcade/level1.txt', 'utf8'));
  for (let seed = 1; ; seed++) {
    const game = new Arcade(
      arcadeSetup(() => maze, 'easy', seed),
      bareContacts(),
    );
    const bot = new Bot(game, seed % 12);
    const wishes: (Direction | undefined)[] = [];
    let hasGulped = false;
    while (game.status !== 'lost' && game.stages.length === 1 && game.tick < 5000) {
      const events = game.step([bot.steer()]);
      wishes.push(game.turns.find(({ tick }) => tick === game.tick)?.direction);
      if (!events.some(({ type }) => type === 'ghost-eaten')) continue;
      hasGulped = true;
      wishes.push(...Array(GULP_TICKS));
    }
    if (hasGulped && game.stages.length > 1) return { seed, wishes: [...wishes, ...Array(30)] };
  }
}

/** Every frame counts as a sixtieth of a second, so that the keys land on the bot's ticks however slowly the machine draws. */
function installPlayer(): void {
  const realFrame = requestAnimationFrame.bind(window);
  let now = 0;
  window.requestAnimationFrame = (callback) => realFrame(() => callback(now));
  window.play = async (wishes) => {
    for (const wish of wishes) {
      const code = wish && `Arrow${wish[0].toUpperCase()}${wish.slice(1)}`;
      if (code) for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
      now += 1000 / 60;
      await new Promise(realFrame);
    }
  };
}

async function open(page: Page, url: string): Promise<void> {
  await page.addInitScript(installPlayer);
  await page.goto(url);
  await page.waitForSelector('html[data-scene]');
}

function scriptMsPerFrame(browser: Browser, url: string, wishes: readonly unknown[]): Promise<number> {
  return withPage(browser, async (page, devTools) => {
    await open(page, url);
    await page.evaluate((some) => window.play(some), wishes.slice(0, WARM_UP_FRAMES));
    const before = await metric(devTools, 'ScriptDuration');
    await page.evaluate((some) => window.play(some), wishes.slice(WARM_UP_FRAMES, WARM_UP_FRAMES + FRAMES));
    return (1000 * ((await metric(devTools, 'ScriptDuration')) - before)) / FRAMES;
  });
}

/** `status` is what the bar above the maze says at the end. */
export function longTasksIn(
  browser: Browser,
  url: string,
  wishes: readonly unknown[],
): Promise<{ tasks: string; status: string }> {
  return withPage(browser, async (page) => {
    await open(page, url);
    const tasks = await page.evaluate(async (all) => {
      // This call's own task unpacks its argument, and must be over first.
      await window.play(Array(30));
      await new Promise((resolve) => setTimeout(resolve));
      const long: string[] = [];
      const start = performance.now();
      new PerformanceObserver((list) => {
        for (const { duration, startTime } of list.getEntries())
          long.push(`${duration} ms after ${Math.round(startTime - start)} ms`);
      }).observe({ type: 'longtask' });
      await window.play(all);
      return long;
    }, wishes);
    const status = await page.locator('.game-status').innerText();
    return { tasks: tasks.join(', ') || 'none', status: status.replace(/\s+/g, ' ') };
  });
}

export async function printFrames(url: string): Promise<void> {
  const { seed, wishes } = botGame();
  const game = `${url}game/?game=pacman&mode=arcade&difficulty=easy&seed=${seed}`;
  for (const renderer of RENDERERS) {
    await withBrowser(renderer, async (browser) => {
      const times = { game: [] as number[], baseline: [] as number[] };
      for (let run = 0; run < RUNS; run++) {
        times.game.push(await scriptMsPerFrame(browser, game, wishes));
        times.baseline.push(await scriptMsPerFrame(browser, `${url}baseline/`, wishes));
      }
      const [ours, baseline] = [median(times.game), median(times.baseline)];
      console.log(
        `Script per frame, ${renderer}: Arcade ${ours.toFixed(2)} ms, baseline ${baseline.toFixed(2)} ms, ratio ${(ours / baseline).toFixed(2)}`,
      );
    });
  }

  const { tasks, status } = await withBrowser('canvas', (browser) => longTasksIn(browser, game, wishes));
  console.log(`Tasks over 50 ms in ${wishes.length} frames of Arcade, with a ghost eaten (${status}): ${tasks}`);
}
