import type { Browser } from '@playwright/test';
import { Random } from '../src/domain/core/random';
import { Arcade } from '../src/domain/pacman/arcade/arcade';
import { arcadeSetup } from '../src/domain/pacman/arcade/setup';
import { generateMaze } from '../src/domain/pacman/level/generator';
import { cellsOf, type Grid, type Maze, pointOf } from '../src/domain/pacman/level/maze';
import { writeMazeCode } from '../src/domain/pacman/level/maze-code';
import type { Round } from '../src/domain/pacman/round';
import { timeTrialSetup } from '../src/domain/pacman/setup';
import { TimeTrial } from '../src/domain/pacman/time-trial';
import { bareContacts } from '../src/engine/pacman/arcade-contacts';
import { heapMb, median, withBrowser, withPage } from './lab';

const SIZES = [
  { width: 28, height: 31, ghosts: 4 },
  { width: 93, height: 93, ghosts: 24 },
  { width: 256, height: 256, ghosts: 64 },
];
const WAYS = ['left', 'up', 'right', 'down'] as const;

/** All smart ghosts start far from Pacman, so that he lives long enough to be measured. */
function crowded(size: Grid & { ghosts: number }): Maze {
  const maze = generateMaze(1, size);
  const isFar = (cell: number): boolean => Math.abs(pointOf(maze, cell).y - size.height / 2) > size.height / 3;
  const extra = new Set(new Random(1).shuffled(cellsOf(maze, 'dot').filter(isFar)).slice(0, size.ghosts - 4));
  return {
    ...maze,
    cells: maze.cells
      .map((meaning, cell) => (extra.has(cell) ? 'smart-ghost' : meaning === 'smart-ghost' ? 'floor' : meaning))
      .with(maze.width + 1, 'smart-ghost'),
  };
}

function microsecondsPerTick(begin: () => Round): number {
  const times = Array.from({ length: 31 }, () => {
    const round = begin();
    round.step(['left']);
    const start = performance.now();
    while (round.tick < 300 && round.status === 'playing') round.step([WAYS[(round.tick >> 4) % 4]]);
    return (1000 * (performance.now() - start)) / round.tick;
  });
  return median(times);
}

/** Opens the maze as a link does, from the menu, and plays it for three seconds. */
function inBrowser(
  browser: Browser,
  url: string,
  maze: Maze,
): Promise<{ loadMs: number; ticksPerSecond: number; heap: number }> {
  return withPage(browser, async (page, devTools) => {
    await page.goto(`${url}game/?difficulty=easy&seed=1`);
    await page.waitForSelector('.menu');
    const figures = await page.evaluate(async (code) => {
      const frame = () => new Promise(requestAnimationFrame);
      const clock = () => Number(document.querySelector('[role=timer]').textContent.split(':')[1]);
      for (let settle = 0; settle < 30; settle++) await frame();
      const start = performance.now();
      location.hash = `maze=${code}`;
      while (document.documentElement.dataset.status !== 'ready') await frame();
      await frame();
      await frame();
      const loadMs = performance.now() - start;
      dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft', key: 'ArrowLeft' }));
      while (clock() < 0.5) await frame();
      const playing = performance.now();
      while (clock() < 3.5 && document.documentElement.dataset.status === 'playing') await frame();
      return { loadMs, ticksPerSecond: (60_000 * (clock() - 0.5)) / (performance.now() - playing) };
    }, writeMazeCode(maze));
    return { ...figures, heap: await heapMb(devTools) };
  });
}

export async function printGrowth(url: string): Promise<void> {
  await withBrowser('canvas', async (browser) => {
    const rows = {};
    for (const size of SIZES) {
      const maze = crowded(size);
      const runs = [];
      for (let run = 0; run < 3; run++) runs.push(await inBrowser(browser, url, maze));
      const figure = (name: string): number => Number(median(runs.map((run) => run[name])).toFixed(1));
      rows[`${size.width}x${size.height}, ${size.ghosts} ghosts`] = {
        'load, ms': figure('loadMs'),
        'ticks a second': figure('ticksPerSecond'),
        'heap, MB': figure('heap'),
        'Time Trial tick, µs': Math.round(
          microsecondsPerTick(() => new TimeTrial(timeTrialSetup(maze, 'normal', 1), bareContacts())),
        ),
        'Arcade tick, µs': Math.round(
          microsecondsPerTick(
            () =>
              new Arcade(
                arcadeSetup(() => maze, 'normal', 1),
                bareContacts(),
              ),
          ),
        ),
      };
    }
    console.table(rows);

    for (const query of [
      '',
      'game=pacman&level=3',
      'game=pacman&mode=practice',
      'game=dice-duel&mode=press',
      'game=robot-lab&level=24',
    ]) {
      const heap = await withPage(browser, async (page, devTools) => {
        await page.goto(`${url}game/?${query}`);
        await page.waitForSelector('html[data-scene]');
        // Long enough to fill Practice's rewind.
        for (let second = 0; second < (query.includes('practice') ? 17 : 4); second++) {
          if (query)
            await page.keyboard.press(
              query.includes('pacman') ? ['ArrowLeft', 'ArrowUp', 'ArrowRight'][second % 3] : 'Enter',
            );
          await page.waitForTimeout(1000);
        }
        return heapMb(devTools);
      });
      console.log(`Heap after collection, ${query || 'menu'}: ${heap.toFixed(1)} MB`);
    }
  });
}
