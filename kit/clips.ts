// The three parts of the README's moving picture.
import { rushFrames } from '../bench/bots/expert-frames.ts';
import type { GameId } from '../build/listings.ts';
import { questUntil } from '../tests/e2e/support/play-through.ts';
import { lay, type Scene } from './scenes.ts';

/** `play` leads up to the first picture, and `presses` has an entry for each frame from there on. */
interface Clip extends Scene {
  readonly presses: readonly (string | undefined)[];
}

const wait = (frames: number): undefined[] => Array(frames).fill(undefined);

function eatingATrain(): Clip {
  const { presses, events } = rushFrames(4, 1, 30);
  // The first train earns badges, whose notices would be in the picture.
  const [, pill] = events.filter(({ type }) => type === 'pill-eaten');
  const start = pill.frame - 44;
  return {
    query: 'mode=rush&level=4&seed=1',
    play: (arcade) => arcade.steer(presses.slice(0, start)),
    presses: presses.slice(start, start + 228),
  };
}

/** On this seed, Confirm alone gets as far as the dragon. */
const DRAGON: Clip = {
  query: 'mode=quest&seed=966&difficulty=easy',
  async play(arcade) {
    const { page } = arcade;
    const isThere = async () => (await page.locator('.fighter-spot.boss').count()) && page.getByText('Dragon').count();
    await questUntil(arcade, isThere);
    await arcade.passFrames(60, 10);
    await arcade.key('confirm');
    await arcade.passFrames(100, 10);
  },
  // Strike takes no press until the new dice have been on show for half a second.
  presses: [...wait(6), 'KeyR', ...wait(70), 'confirm', ...wait(128)],
};

const LOOP: Clip = {
  query: 'level=41&difficulty=easy',
  async play(arcade) {
    await lay(arcade, [0, 1, 2, 3]);
    await arcade.key('KeyR');
    await arcade.passFrames(56);
  },
  presses: wait(272),
};

export const CLIPS: Readonly<Record<GameId, Clip>> = {
  pacman: eatingATrain(),
  'dice-duel': DRAGON,
  'robot-lab': LOOP,
};
