import { describe, expect, it } from 'vitest';
import { pointOf } from '../../../src/domain/pacman/level/maze';
import { roundOn, run } from '../../support/mazes';

const at = (round, figure) => Object.values(pointOf(round.setup.maze, figure.cell));
const SIDE_STREET = ['XXXXXXX', 'X*   .X', 'XX XXXX', 'XX.XXXX', 'XXXXXXX'];

describe('Pacman', () => {
  it('keeps going until a wall stops him', () => {
    const round = roundOn(SIDE_STREET);
    run(round, 1, 'right');
    run(round, 100, undefined);
    expect(at(round, round.pacman)).toEqual([5, 1]);
  });

  it('takes an early turn at the next opening', () => {
    const round = roundOn(SIDE_STREET);
    run(round, 1, 'right');
    run(round, 19, 'down');
    expect(at(round, round.pacman)).toEqual([2, 2]);
  });

  it.each([
    [3, 'down'],
    [4, 'right'],
  ])('%i ticks past a junction, a wish for "down" leaves him going %s', (late, direction) => {
    const round = roundOn(SIDE_STREET, { lateTurnTicks: 3 });
    run(round, 10 + late, 'right');
    run(round, 1, 'down');
    expect(round.pacman.direction).toBe(direction);
  });

  it('does not take back a turn that he has just made', () => {
    const round = roundOn(SIDE_STREET);
    run(round, 10, 'right');
    run(round, 1, 'down');
    run(round, 1, 'right');
    expect(round.pacman.direction).toBe('down');
  });

  it('reverses at once, between two cells', () => {
    const round = roundOn(SIDE_STREET);
    run(round, 6, 'right');
    const { x } = round.pacman.position;
    run(round, 1, 'left');
    expect(round.pacman.position.x).toBe(x - 24);
  });

  it('goes through tunnels both ways, but not off an edge with a wall opposite', () => {
    const round = roundOn(['X X X', '.*. .', 'X.XXX', 'X XXX']);
    run(round, 20, 'left');
    expect(at(round, round.pacman)).toEqual([4, 1]);
    run(round, 10, 'left');
    run(round, 40, 'up');
    expect(at(round, round.pacman)).toEqual([3, 0]);
    run(round, 10, 'down');
    run(round, 20, 'left');
    run(round, 20, 'up');
    expect(at(round, round.pacman)).toEqual([1, 3]);
  });

  it('cannot pass a door that ghosts can', () => {
    const round = roundOn(['XXXXXXXX', 'X.*=  GX', 'XXXXXXXX']);
    expect(run(round, 100, 'right')).toContain('lost');
    expect(at(round, round.pacman)).toEqual([2, 1]);
  });
});

describe('a smart ghost', () => {
  it('takes the shortest path, even where that first leads away from Pacman', () => {
    const round = roundOn(['XXXXXXXXX', 'X.*XG   X', 'XX XX X X', 'XX    X X', 'XX XXXX X', 'XX      X', 'XXXXXXXXX']);
    round.pacman.direction = 'right';
    run(round, 200, 'right');
    // Eight cells, less the reach of the two bodies.
    expect(round).toMatchObject({ status: 'lost', tick: 75 });
  });

  it('takes a tunnel when that is shorter', () => {
    const round = roundOn(['XXXXXXXXXX', '.*......G.', 'XXXXXXXXXX']);
    run(round, 1, 'left');
    expect(round.ghosts[0].direction).toBe('right');
  });

  it('wanders when there is no path, and stays put when walled in', () => {
    const round = roundOn(['XXXXXXXXXX', 'X.*XG  XGX', 'XXXXXXXXXX']);
    run(round, 20, 'right');
    expect(round.ghosts.map((ghost) => at(round, ghost))).toEqual([
      [6, 1],
      [8, 1],
    ]);
  });
});

describe('a dumb ghost', () => {
  it('picks evenly among the ways on at a junction', () => {
    const picks = { up: 0, right: 0, down: 0, left: 0 };
    for (let seed = 0; seed < 600; seed++) {
      const round = roundOn(['XXXXXXXX', 'XX XX.*X', 'Xg  XXXX', 'XX XXXXX', 'XXXXXXXX'], { seed });
      run(round, 11, 'right');
      picks[round.ghosts[0].direction]++;
    }
    expect(picks.left).toBe(0);
    // 200 each, within four standard deviations.
    for (const way of ['up', 'right', 'down']) expect(Math.abs(picks[way] - 200)).toBeLessThan(46);
  });

  it('turns round in a dead end', () => {
    const round = roundOn(['XXXXXXX', 'X.*Xg X', 'XXXXXXX']);
    run(round, 20, 'right');
    expect(at(round, round.ghosts[0])).toEqual([4, 1]);
  });
});
