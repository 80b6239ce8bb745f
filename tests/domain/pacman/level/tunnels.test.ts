import { expect, it } from 'vitest';
import { Paths } from '../../../../src/domain/pacman/level/paths';
import { tunnelsOf } from '../../../../src/domain/pacman/level/tunnels';
import { mazeOf } from '../../../support/mazes';

it('pairs the ends of each tunnel, and leaves out a gap that leads nowhere and the space outside the walls', () => {
  const maze = mazeOf(['XX.X.XX', '..*....', 'XX.....', 'XX.XXXX', ' X.XXX ']);
  expect(
    tunnelsOf(new Paths(maze, 'pacman')).map((ends) => ends.map(({ cell, outward }) => `${cell} ${outward}`)),
  ).toEqual([
    ['7 left', '13 right'],
    ['2 up', '30 down'],
  ]);
});
