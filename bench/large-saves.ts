import type { Page } from '@playwright/test';
import { generateMaze } from '../src/domain/pacman/level/generator';
import { fingerprint } from '../src/domain/pacman/level/maze';
import { writeMazeCode } from '../src/domain/pacman/level/maze-code';
import { seedOfDay } from '../src/domain/pacman/level/maze-seeds';
import { median, withBrowser, withPage } from './lab';

const RUNS = 5;
const STROKES = 20;

/** A save in the first release's format, with a time on each maze and on each day of the last year. */
function largeSave(mazes: number): string {
  const [records, notes]: Record<string, unknown>[] = [{}, {}];
  for (let number = 1; number <= mazes; number++) {
    const maze = { ...generateMaze(number), name: `Maze ${number}` };
    notes[`pacman/mazes/m${number}`] = writeMazeCode(maze);
    records[`pacman/time-trial/${fingerprint(maze)}/normal`] = 60_000 + number;
  }
  for (let day = 1; day <= 365; day++) {
    const maze = generateMaze(seedOfDay(new Date(Date.now() - day * 86_400_000).toISOString()));
    records[`pacman/time-trial/${fingerprint(maze)}/normal`] = 50_000 + day;
    notes[`pacman/high-scores/${fingerprint(maze)}/normal/1/100`] = [
      { name: 'Ada', score: 10 * day, level: 1, tie: 0 },
    ];
  }
  return JSON.stringify({ version: 1, records, notes });
}

/** Everything is fetched first, so that the figures hold no network. */
async function openWith(page: Page, url: string, save: string): Promise<void> {
  await page.addInitScript((text) => localStorage.setItem('trio-arcade', text), save);
  await page.goto(`${url}game/?mode=time-trial`);
  await page.locator('.maze-picture canvas[width]').waitFor();
  await page.evaluate(() => window.trioChunks.fetchAll());
  await page.waitForLoadState('networkidle');
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('button', { name: 'Maze editor' }).waitFor();
  // As long as a player takes to find a tile.
  await page.waitForTimeout(500);
}

/** From the click to the end of the first frame that shows `selector`. */
function timeClick(page: Page, name: string, selector: string): Promise<number> {
  return page.getByRole('button', { name, exact: true }).evaluate(async (button: HTMLElement, wanted) => {
    const start = performance.now();
    button.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(wanted));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, selector);
}

export function printLargeSaves(url: string): Promise<void> {
  return withBrowser('canvas', async (browser) => {
    for (const [mazes, name, selector] of [
      [300, 'Records', '.page-body table'],
      [1500, 'My mazes', '.own-maze'],
    ] as const) {
      const [save, times] = [largeSave(mazes), [] as number[]];
      for (let run = 0; run < RUNS; run++)
        times.push(
          await withPage(browser, (page) => openWith(page, url, save).then(() => timeClick(page, name, selector))),
        );
      console.log(`${name} with ${mazes} mazes and a year of daily records: ${median(times).toFixed(0)} ms`);
    }

    const save = largeSave(3800);
    const strokes = await withPage(browser, async (page) => {
      await openWith(page, url, save);
      await page.getByRole('button', { name: 'Maze editor' }).click();
      await page.getByRole('application').waitFor();
      return page.evaluate(async (count) => {
        const press = (code) =>
          ['keydown', 'keyup'].map((type) => dispatchEvent(new KeyboardEvent(type, { code, key: code })));
        const times: number[] = [];
        for (let stroke = 0; stroke < count; stroke++) {
          // Painting and erasing in turn changes the cell each time. Turning to another brush and back ends the stroke.
          const start = performance.now();
          for (const code of [stroke % 2 ? 'Delete' : 'Enter', 'Period', 'Comma']) press(code);
          await Promise.resolve().then().then();
          times.push(performance.now() - start);
          await new Promise((resolve) => setTimeout(resolve, 50));
        }
        return times;
      }, STROKES);
    });
    console.log(
      `A stroke in the editor, with a save of ${(save.length / 1e6).toFixed(2)} MB: ${median(strokes).toFixed(1)} ms`,
    );
  });
}
