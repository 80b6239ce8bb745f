import { expect, it } from 'vitest';
import { botRound, shippedMaze } from '../../../bench/bot-rates';
import { MEDAL_SECONDS } from '../../../src/app/pacman/medal-times';
import { medalStanding } from '../../../src/app/pacman/medals';
import { ticksToMs } from '../../../src/domain/core/ticks';
import { fingerprint } from '../../../src/domain/pacman/level/maze';

const SOLO = { difficulty: 'normal', isCoop: false, speed: 100 };
const PATIO = fingerprint(shippedMaze(1));

/** From `npm run bench -- medals`. */
const GOLDEN_SEEDS = [
  { easy: 34, normal: 35, hard: 48 },
  { easy: 20, normal: 193, hard: 188 },
  { easy: 13, normal: 140, hard: 60 },
];

it.each(GOLDEN_SEEDS.flatMap((seeds, index) => Object.entries(seeds).map((entry) => [index + 1, ...entry])))(
  'the bot wins gold in maze %i on %s',
  (level, difficulty, seed) => {
    const maze = shippedMaze(level);
    const { round } = botRound(maze, difficulty, seed);
    expect(round.status).toBe('won');
    expect(medalStanding(fingerprint(maze), { ...SOLO, difficulty }, ticksToMs(round.tick))).toEqual({
      earned: 'gold',
    });
    const [bronze, silver, gold] = MEDAL_SECONDS[fingerprint(maze)][difficulty];
    expect([bronze > silver, silver > gold]).toEqual([true, true]);
  },
);

it.each([
  [undefined, undefined, { medal: 'bronze', timeMs: 100_000 }],
  [100_017, undefined, { medal: 'bronze', timeMs: 100_000 }],
  [100_000, 'bronze', { medal: 'silver', timeMs: 34_000 }],
  [25_017, 'silver', { medal: 'gold', timeMs: 25_000 }],
  [25_000, 'gold', undefined],
])('a best time of %s ms earns %s', (best, earned, next) => {
  expect(medalStanding(PATIO, SOLO, best)).toEqual({ earned, next });
});

it('there are no medals in co-op, at a slower speed, or in another maze', () => {
  expect(medalStanding(PATIO, { ...SOLO, isCoop: true }, 1)).toBeUndefined();
  expect(medalStanding(PATIO, { ...SOLO, speed: 75 }, 1)).toBeUndefined();
  expect(medalStanding('other', SOLO, 1)).toBeUndefined();
});
