// The busiest rounds on a phone's screen, with the processor slowed down.

import type { Browser } from '@playwright/test';
import { MAX_TICKS_PER_FRAME } from '../src/app/round/tick-loop';
import { fitMaze } from '../src/engine/pacman/tilemap/fit';
import { Plan } from '../src/engine/pacman/tilemap/plan';
import { journeyFrames, longTrainFrames } from './bots/expert-frames';
import { levelsIn } from './bots/levels';
import { openToPlay, type Presses, play } from './frame-player';
import { withBrowser, withPage } from './lab';

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

interface Stretch {
  readonly name: string;
  readonly query: string;
  readonly before: Presses;
  readonly timed: Presses;
}

/** Runs in the page. Gives each frame as many ticks as the real time asks for, but ends it at a press, which must hit its tick. */
async function playInTime([presses, mostTicks]: [Presses, number]): Promise<{ fps: number; lostMs: number }> {
  const TICK_MS = 1000 / 60;
  const startMs = performance.now();
  let [frames, lostTicks] = [0, 0];
  for (let at = 0; at < presses.length; frames++) {
    const due = Math.max(1, Math.round((performance.now() - startMs) / TICK_MS) - lostTicks - at + 1);
    let ticks = 1;
    while (ticks < Math.min(due, mostTicks) && !presses[at + ticks]) ticks++;
    lostTicks += Math.max(0, due - mostTicks);
    await window.play([presses[at]], ticks);
    at += ticks;
  }
  return { fps: (1000 * frames) / (performance.now() - startMs), lostMs: lostTicks * TICK_MS };
}

function timeStretch(browser: Browser, site: string, stretch: Stretch, slowdown: number, deviceScaleFactor = 1) {
  return withPage(
    browser,
    async (page, devTools) => {
      await openToPlay(page, site + stretch.query);
      await page.keyboard.press('KeyZ');
      // The first press fetches the rest of the game, which is not what is measured here.
      await page.evaluate(() => window.trioChunks.fetchAll());
      await play(page, stretch.before);
      await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      const figures = await page.evaluate(playInTime, [stretch.timed, MAX_TICKS_PER_FRAME]);
      return { ...figures, status: (await page.locator('.game-status').innerText()).replace(/\s+/g, ' ') };
    },
    { ...PHONE, deviceScaleFactor },
  );
}

function stretchOf(name: string, query: string, { round, presses }, from: number, to: number): Stretch {
  // On an upright screen a wide maze is turned, and the keys with it.
  const upright = new Plan(round.board.maze);
  const plan = new Plan(upright.maze, fitMaze(upright, { width: 380, height: 700 }, 1).isTurned);
  const keys = presses.map((press) => press && plan.toScreen(press));
  return { name, query: `?game=pacman&seed=1&${query}`, before: keys.slice(0, from), timed: keys.slice(from, to) };
}

function journeyStretch(level: number, from = 60, to = 300): Stretch {
  return stretchOf(`Journey ${level}`, `mode=journey&level=${level}`, journeyFrames(level, 'normal', 1), from, to);
}

/** The last seconds of a full train, and its being eaten. */
function trainStretch(): Stretch {
  const { feast, ...frames } = longTrainFrames();
  return stretchOf(`Rush with a train of ${feast.count}`, 'mode=rush', frames, feast.frame - 540, feast.frame + 60);
}

export function printSlowPhone(url: string): Promise<void> {
  const site = `${url}game/`;
  return withBrowser('canvas', async (browser) => {
    // The busiest level is the one that keeps the fewest frames on a processor that is far too slow.
    const levels: { level: number; fps: number }[] = [];
    for (let level = 1; level <= levelsIn('journey').length; level++)
      levels.push({ level, ...(await timeStretch(browser, site, journeyStretch(level), 10)) });
    const [{ level }] = levels.toSorted((a, b) => a.fps - b.fps);
    for (const stretch of [journeyStretch(level, 60, 960), trainStretch()])
      for (const slowdown of [4, 6]) {
        const { fps, lostMs, status } = await timeStretch(browser, site, stretch, slowdown);
        console.log(
          `${stretch.name}, ${slowdown} times slower: ${fps.toFixed(1)} frames a second, and the clock lost ${lostMs.toFixed(0)} ms (${status})`,
        );
      }
  });
}
