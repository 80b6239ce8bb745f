// The moments that the screenshots show, each reached by playing.
import { journeyFrames, rushFrames } from '../bench/bots/expert-frames.ts';
import type { GameId } from '../build/listings.ts';
import type { Arcade } from '../tests/e2e/support/arcade.ts';
import { questUntil } from '../tests/e2e/support/play-through.ts';

export interface Scene {
  readonly query: string;
  /** Starts on a round that is ready, with frames held. */
  play(arcade: Arcade): Promise<void>;
}

const journey = (level: number, share: number): Scene => ({
  query: `mode=journey&level=${level}&seed=1`,
  play(arcade) {
    const { presses } = journeyFrames(level, 'normal', 1);
    return arcade.steer(presses.slice(0, presses.length * share));
  },
});

const quest = (selector: string, frames: number): Scene => ({
  query: 'mode=quest&seed=4&difficulty=hard',
  async play(arcade) {
    await questUntil(arcade, () => arcade.page.locator(selector).count());
    await arcade.passFrames(frames, 10);
  },
});

/** `cards` are places in the palette. */
export async function lay({ page }: Arcade, cards: readonly number[]): Promise<void> {
  for (const card of cards) await page.locator('.palette button').nth(card).dispatchEvent('click');
}

const puzzle = (level: number, cards: readonly number[], frames: number): Scene => ({
  query: `level=${level}&difficulty=easy`,
  async play(arcade) {
    await lay(arcade, cards);
    await arcade.passFrames(frames, 10);
  },
});

export const SCENES: Readonly<Record<GameId, Readonly<Record<string, Scene>>>> = {
  pacman: {
    journey: journey(9, 0.45),
    boss: journey(18, 0.15),
    rush: { query: 'mode=rush&seed=1', play: (arcade) => arcade.steer(rushFrames(1, 1, 25).presses.slice(0, 1100)) },
  },
  'dice-duel': {
    boss: quest('.fighter-spot.boss', 40),
    reward: quest('.choices.reward', 10),
    duel: {
      query: 'mode=press&seed=3',
      async play(arcade) {
        await arcade.key('confirm');
        await arcade.passFrames(20, 10);
      },
    },
  },
  'robot-lab': {
    sorting: puzzle(10, [0, 3, 1], 30),
    robots: puzzle(24, [0, 1], 30),
    loop: puzzle(46, [4, 0, 1, 5], 8),
  },
};
