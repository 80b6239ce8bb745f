import { expect, it } from 'vitest';
import { enterScore } from '../../../src/app/pacman/high-scores';
import { levelOfFriend } from '../../../src/app/pacman/known-courses';
import { keepMaze } from '../../../src/app/pacman/library';
import { scoresBook, timesBook } from '../../../src/app/pacman/record-book';
import { bestTimeId, tableId } from '../../../src/app/pacman/record-ids';
import { BEST_TIMES } from '../../../src/app/pacman/records.slots';
import { SPEEDS } from '../../../src/app/settings/settings';
import { generateMaze } from '../../../src/domain/pacman/level/generator';
import { testApp } from '../../support/apps';
import { drawn } from '../../support/mazes';

it('every stored time and score is in the book, under its own conditions', () => {
  const { saves } = testApp().app;
  const all = SPEEDS.flatMap((speed) => [false, true].map((isCoop) => ({ difficulty: 'hard', speed, isCoop })));
  for (const conditions of all) {
    saves.entry(BEST_TIMES, bestTimeId(drawn(1), conditions)).set(conditions.speed);
    enterScore(saves, tableId({ source: 'guest', maze: drawn(1) }, conditions), {
      name: '',
      score: conditions.speed,
      level: 1,
    });
  }
  const courseOf = (name) => ({ name, shelf: 'other', order: 0 });
  const book = [...timesBook(saves, courseOf, []), ...scoresBook(saves, courseOf)];
  expect(
    book.map(({ speed, isCoop, rows, scores }) => [speed, isCoop, rows?.[0].times.hard ?? scores[0].score]),
  ).toEqual([100, 75, 50, 100, 75, 50].flatMap((speed) => [false, true].map((isCoop) => [speed, isCoop, speed])));
});

it("a friend's maze counts as the one that the player could have picked", () => {
  const { saves } = testApp().app;
  keepMaze(saves, drawn(1, 'Mine'));
  const brought = [
    [generateMaze(20261224), 20261224],
    [generateMaze(77), 77],
    [drawn(1), 0],
    [drawn(2), 20261224],
  ];
  expect(brought.map(([maze, seed]) => levelOfFriend(saves, maze, seed).source)).toEqual([
    'daily',
    'random',
    'mine',
    'guest',
  ]);
});
