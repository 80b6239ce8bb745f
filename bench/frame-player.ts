// Plays a bot's round in a page, one press for each frame.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Direction } from '../src/domain/core/direction';
import { Arcade } from '../src/domain/pacman/arcade/arcade';
import { arcadeSetup } from '../src/domain/pacman/arcade/setup';
import { Bot } from '../src/domain/pacman/bot';
import { readLevel } from '../src/domain/pacman/level/read-level';
import { bareContacts } from '../src/engine/pacman/arcade-contacts';
import { GULP_TICKS } from '../src/entities/pacman/timing';

export type Presses = readonly (Direction | undefined)[];

/** A bot's game of Arcade in which it eats a ghost and gets to the second maze, and the address that starts it. */
export function arcadeGame(): { query: string; presses: Presses } {
  const { maze } = readLevel(readFileSync('levels/arcade/level1.txt', 'utf8'));
  for (let seed = 1; ; seed++) {
    const game = new Arcade(
      arcadeSetup(() => maze, 'easy', seed),
      bareContacts(),
    );
    const bot = new Bot(game, seed % 12);
    const presses: (Direction | undefined)[] = [];
    let hasGulped = false;
    while (game.status !== 'lost' && game.stages.length === 1 && game.tick < 5000) {
      const events = game.step([bot.steer()]);
      presses.push(game.turns.find(({ tick }) => tick === game.tick)?.direction);
      if (!events.some(({ type }) => type === 'ghost-eaten')) continue;
      hasGulped = true;
      presses.push(...Array(GULP_TICKS));
    }
    if (hasGulped && game.stages.length > 1)
      return { query: `?game=pacman&mode=arcade&difficulty=easy&seed=${seed}`, presses: [...presses, ...Array(30)] };
  }
}

/** Every frame counts as a sixtieth of a second, so that the keys land on the bot's ticks however slowly the machine draws. */
function installPlayer(): void {
  const realFrame = requestAnimationFrame.bind(window);
  let now = 0;
  window.requestAnimationFrame = (callback) => realFrame(() => callback(now));
  window.play = async (presses, ticksAFrame = 1) => {
    for (const press of presses) {
      const code = press && `Arrow${press[0].toUpperCase()}${press.slice(1)}`;
      if (code) for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
      now += (ticksAFrame * 1000) / 60;
      await new Promise(realFrame);
    }
  };
}

export async function openToPlay(page: Page, url: string): Promise<void> {
  await page.addInitScript(installPlayer);
  await page.goto(url);
  await page.waitForSelector('html[data-scene]');
}

export function play(page: Page, presses: Presses): Promise<void> {
  return page.evaluate((some) => window.play(some), presses);
}
