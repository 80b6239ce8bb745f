import { expect, it } from 'vitest';
import { placeToReturnTo } from '../../../src/app/navigation/returning';
import { RoundKeeper } from '../../../src/app/round/round-keeper';
import { GAMES } from '../../../src/games';
import { memoryStore, testApp } from '../../support/apps';

/** Each round is a game, a mode, and whether it was played to its end. */
function placeAfter(...rounds) {
  const { app } = testApp(memoryStore(), { games: GAMES });
  for (const [game, mode, isFinished] of rounds) {
    const keeper = new RoundKeeper(app.saves, app.selection.gameNamed(game));
    keeper.keep({ game, mode, difficulty: 'easy', level: 1, code: '', stake: { kind: 'nothing' } });
    if (isFinished) keeper.end();
  }
  const { game, mode } = placeToReturnTo(app, GAMES, GAMES[0]);
  return `${game} ${mode}`;
}

it('opens on the game that was played last, at its unfinished round', () => {
  expect(placeAfter()).toBe('pacman journey');
  expect(placeAfter(['dice-duel', 'press'])).toBe('dice-duel press');
  expect(placeAfter(['robot-lab', 'endless'], ['dice-duel', 'quest', true])).toBe('dice-duel quest');
});

it('does not return to free play', () => {
  expect(placeAfter(['robot-lab', 'bench'])).toBe('robot-lab puzzles');
});
