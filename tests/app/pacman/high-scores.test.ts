import { expect, it } from 'vitest';
import { enterScore, highScores, renameScore } from '../../../src/app/pacman/high-scores';
import { testApp } from '../../support/apps';

it('the high-score table keeps the best ten, the earlier of equal scores first, and takes a name afterwards', () => {
  const { saves } = testApp().app;
  const rankings = [50, 10, 20, 30, 40, 60, 70, 80, 90, 100, 5, 50].map((score) =>
    enterScore(saves, 'table', { name: '', score, level: 2 }),
  );
  expect(rankings.slice(-3).map(({ place }) => place)).toEqual([1, 0, 7]);
  renameScore(saves, rankings.at(-1), 'A/B');
  expect(
    highScores(saves, 'table')
      .slice(5)
      .map(({ score, name }) => score + name),
  ).toEqual(['50', '50A/B', '40', '30', '20']);
});
