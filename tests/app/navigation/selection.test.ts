import { batch } from '@preact/signals';
import { expect, it } from 'vitest';
import { ARCADE_LEVELS, FILES } from '../../../src/app/pacman/catalogue';
import { mazeOfTheDay } from '../../../src/app/pacman/level';
import { MazeChoice } from '../../../src/app/pacman/maze-choice';
import { GAMES } from '../../../src/games';
import { testApp } from '../../support/apps';

const [PACMAN, DUEL] = GAMES;
const open = () => testApp(undefined, { games: GAMES }).app.selection;

it('a change of mode keeps the maze that the player has picked', () => {
  const selection = open();
  const choice = MazeChoice.of(selection);
  selection.chooseMode(PACMAN, 'time-trial');
  choice.chooseNumber(2);
  selection.chooseMode(PACMAN, 'arcade');
  expect(choice.levelAmong(ARCADE_LEVELS)).toBe(FILES[1]);
  // Time Trial does not have this one.
  choice.chooseNumber(3);
  for (const mode of ['time-trial', 'practice']) selection.chooseMode(PACMAN, mode);
  expect(choice.levelAmong(ARCADE_LEVELS)).toBe(ARCADE_LEVELS[2]);
});

it('a maze that is opened while another game is selected is chosen', () => {
  const selection = open();
  const [choice, daily] = [MazeChoice.of(selection), mazeOfTheDay()];
  selection.chooseGame(DUEL);
  batch(() => choice.chooseCustom(daily));
  expect([selection.choice.value.game, choice.levelAmong(FILES)]).toEqual(['pacman', daily]);
});

it("following a replay leaves the player's difficulty alone", () => {
  const selection = open();
  selection.follow({ game: 'dice-duel', mode: 'press', difficulty: 'hard' });
  expect(selection.choice.value).toMatchObject({ game: 'dice-duel', mode: 'press', difficulty: 'normal' });
});
