import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { addDays, dailySeed, dayOfDailySeed, FIRST_DAY, isDay, weekdayOf } from '../../../src/app/daily/days';
import { fullDays, longestStreak } from '../../../src/app/daily/progress';
import { currentStreak, dailyScore, keepDailyScore, noteOpened } from '../../../src/app/daily/results';
import { readDay, today } from '../../../src/app/daily/today';
import { dailyPuzzle } from '../../../src/app/robot-lab/daily';
import { importSave } from '../../../src/app/saves/import-save';
import { generatePuzzle } from '../../../src/domain/robot-lab/generator';
import { finish } from '../../../src/domain/robot-lab/search';
import { testApp } from '../../support/apps';

const setClock = (time) => vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime(new Date(time));
afterEach(() => vi.useRealTimers());

function playOn(saves, day, game = 'pacman', score = 1) {
  setClock(`${day}T12:00Z`);
  noteOpened(saves, day);
  keepDailyScore(saves, day, game, score);
}

it('each day has a seed of its own, which gives the day back', () => {
  fc.assert(
    fc.property(fc.nat(40_000), (count) => {
      const day = addDays(FIRST_DAY, count);
      expect([isDay(day), dayOfDailySeed(dailySeed(day))]).toEqual([true, day]);
      expect(weekdayOf(day)).toBe((count + 1) % 7);
    }),
  );
  for (const seed of [0, 20261225, -9020261225, 9020261130, 9020270230, 9020261301, 90202612250])
    expect(dayOfDailySeed(seed), String(seed)).toBeUndefined();
});

it('an address names today, or a day from the first up to today', () => {
  setClock('2027-03-01T23:59:59-05:00');
  const named = ['1', '2026-12-01', '2027-03-02', '2027-03-03', '2026-11-30', '2027-02-29', '2027-3-1', 'today'];
  expect(named.map(readDay)).toEqual(['2027-03-02', '2026-12-01', '2027-03-02', ...Array(5)]);
});

describe('a streak', () => {
  it('counts the days in a row, and stands until the next day is over', () => {
    const { saves } = testApp().app;
    for (const day of ['2026-12-30', '2026-12-31', '2027-01-01']) playOn(saves, day);
    expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((day) => currentStreak(saves, day))).toEqual([3, 3, 0]);
    playOn(saves, '2027-01-03');
    expect([currentStreak(saves), longestStreak(saves)]).toEqual([1, 3]);
  });

  it('is not made of past days, whose results are kept all the same', () => {
    const { saves } = testApp().app;
    playOn(saves, '2026-12-10');
    noteOpened(saves, '2026-12-09');
    for (const game of ['pacman', 'dice-duel', 'robot-lab']) keepDailyScore(saves, '2026-12-09', game, 2);
    expect([currentStreak(saves), fullDays(saves)]).toEqual([1, 1]);
  });

  it('has the day on which a round was opened, though it ends after midnight', () => {
    const { saves } = testApp().app;
    playOn(saves, '2026-12-09');
    setClock('2026-12-10T23:59:59Z');
    noteOpened(saves, '2026-12-10');
    setClock('2026-12-11T00:04Z');
    keepDailyScore(saves, '2026-12-10', 'pacman', 500);
    expect([currentStreak(saves), dailyScore(saves, '2026-12-11', 'pacman')]).toEqual([2, undefined]);
  });

  it.each(['1970-01-01', '2031-06-01'])('is all there again after the clock has said %s', (wrong) => {
    const { saves } = testApp().app;
    for (const day of ['2026-12-09', '2026-12-10']) playOn(saves, day);
    setClock(wrong);
    noteOpened(saves, today());
    keepDailyScore(saves, today(), 'pacman', 1);
    playOn(saves, '2026-12-11');
    expect(currentStreak(saves)).toBe(3);
  });

  it('joins the days of two devices, and keeps the better score of each', () => {
    const [phone, desk] = [testApp().app.saves, testApp().app.saves];
    playOn(phone, '2026-12-09', 'pacman', 900);
    playOn(desk, '2026-12-09', 'pacman', 100);
    playOn(phone, '2026-12-10');
    playOn(desk, '2026-12-11');
    importSave(desk, new TextEncoder().encode(phone.export()));
    expect([currentStreak(desk), dailyScore(desk, '2026-12-09', 'pacman')]).toEqual([3, 900]);
  });
});

it('an easy day’s puzzle has no 42 and no alarm', () => {
  const easy = Array.from({ length: 60 }, (_, day) => dailyPuzzle(addDays(FIRST_DAY, day))).filter(
    ({ difficulty }) => difficulty === 'easy',
  );
  const puzzles = easy.map(({ seed }) => finish(generatePuzzle(seed, 'easy')));
  expect(
    puzzles.filter(
      ({ cards, tests }) => /catch|if:|again/.test(cards.join()) || tests.some(({ belt }) => belt.includes(42)),
    ),
  ).toEqual([]);
  expect(new Set(puzzles.map(({ cards }) => cards.join())).size).toBeGreaterThan(easy.length * 0.7);
});
