import { expect, it } from 'vitest';
import { Rush } from '../../../src/domain/pacman/rush/rush';
import { rushSetup } from '../../../src/domain/pacman/rush/setup';
import { bareContacts } from '../../../src/engine/pacman/arcade-contacts';
import { taskIn } from '../../../src/scenes/pacman/modes/rush/task';
import { mazeOf, runUntil } from '../../support/mazes';

function ring(row) {
  const wall = 'X'.repeat(row.length);
  const setup = rushSetup(mazeOf([wall, row, wall]), 'normal', 1);
  return new Rush({ ...setup, tuning: { ...setup.tuning, trailDots: 8, trailRows: 0 } }, bareContacts());
}

it('tells how to get new dots, once they run short', () => {
  const round = ring('........  *  ........');
  expect(taskIn(round)).toBe('keepEating');
  for (let dot = 0; dot < 4; dot++) runUntil(round, 'dot-eaten', 'right');
  expect(taskIn(round)).toBe('eatRest');
  runUntil(round, 'bonus-appeared', 'right');
  expect(taskIn(round)).toBe('eatBonus');
});

it('tells what a catch has cost', () => {
  const round = ring('........  * g........');
  runUntil(round, 'hurt', 'right');
  expect(taskIn(round)).toBe('caught');
});
