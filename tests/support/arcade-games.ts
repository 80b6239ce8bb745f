import { Arcade } from '../../src/domain/pacman/arcade/arcade';
import { arcadeSetup } from '../../src/domain/pacman/arcade/setup';
import { tableFor } from '../../src/domain/pacman/arcade/tables';
import { bareContacts } from '../../src/engine/pacman/arcade-contacts';
import { mazeOf } from './mazes';

/** A game on an ASCII maze, with dot counts taken as they stand. `table` and the rest override the level's and the game's numbers. */
export function arcadeOn(
  rows,
  { level = 1, table = {}, players = 1, seed = 1, difficulty = 'normal', ...tuning } = {},
) {
  const maze = mazeOf(rows);
  const setup = arcadeSetup(() => maze, difficulty, seed, players);
  const usualDots = maze.cells.filter((meaning) => meaning === 'dot' || meaning === 'pill').length;
  return new Arcade(
    {
      ...setup,
      tuning: { ...setup.tuning, usualDots, ...tuning },
      stageAt: (stage) => ({ maze, table: { ...tableFor(level + stage), ...table } }),
    },
    bareContacts(),
  );
}

/** Steps with one wish until something holds, and returns the tick. */
export function tickWhen(game, holds, wish = 'up') {
  while (!holds()) {
    if (game.tick > 100_000 || game.status === 'lost')
      throw new Error(`It never happened: ${game.status} at tick ${game.tick}`);
    game.step([wish]);
  }
  return game.tick;
}
