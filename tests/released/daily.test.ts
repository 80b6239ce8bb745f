import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { verifyReplay } from '../../src/exports/replay';
import pinned from '../fixtures/daily-v1.json';
import { DAILY_ROUNDS } from './daily-rounds';

// A replay is a day's only if its whole setup is what the game gives for that day now, so these pin the days for good.
it.each(pinned)('the challenge of $daily in $game is what it was', ({ code, ...verdict }) => {
  expect(verifyReplay(code)).toMatchObject({ ok: true, official: true, ...verdict });
});

it.each([
  ['pacman', { level: 2 }],
  ['pacman', { difficulty: 'easy' }],
  ['pacman', { players: 2 }],
  ['dice-duel', { hero: 'owl' }],
  ['dice-duel', { difficulty: 'easy' }],
  ['dice-duel', { isFirstRun: true }],
  ['robot-lab', { difficulty: 'normal' }],
])("a round of %s on a day's seed, but with %o, is not that day's", (game, change) => {
  const verdict = verifyReplay(DAILY_ROUNDS[game]('2026-12-01', change));
  expect([verdict.ok, 'daily' in verdict]).toEqual([true, false]);
});

it("refuses any round but the day's challenges when asked to", () => {
  const day = '2026-12-02';
  const verdictOn = (code) => verifyReplay(code, { daily: day });
  for (const { code, daily } of pinned) expect(verdictOn(code).code).toBe(daily === day ? undefined : 'other-day');
  expect(verdictOn(DAILY_ROUNDS['dice-duel'](day, { difficulty: 'hard' })).code).toBe('other-day');
  const others = readFileSync('tests/fixtures/released-v1/replays-limits.json', 'utf8').match(/replay1-[\w-]+/g);
  for (const code of others) expect(verdictOn(code).ok).toBe(false);
  expect(() => verifyReplay('', { daily: 'today' })).toThrow('daily must be a date');
});
