import { describe, expect, it } from 'vitest';
import { levelsIn } from '../../../bench/bots/levels';
import { Random } from '../../../src/domain/core/random';
import { secondsToTicks } from '../../../src/domain/core/ticks';
import { Rush } from '../../../src/domain/pacman/rush/rush';
import { rushSetup } from '../../../src/domain/pacman/rush/setup';
import { halfOf, planTrail } from '../../../src/domain/pacman/rush/trails';
import { bareContacts } from '../../../src/engine/pacman/arcade-contacts';
import { mazeOf, run, runUntil } from '../../support/mazes';

function rushIn(maze, tuning = {}, seed = 1) {
  const setup = rushSetup(maze, 'normal', seed);
  return new Rush({ ...setup, tuning: { ...setup.tuning, ...tuning } }, bareContacts());
}

/** One corridor through a tunnel, so that running right goes round and round. A cell takes ten ticks. */
function ring(tuning = {}, row = '.....  *  .....') {
  const wall = 'X'.repeat(row.length);
  const maze = mazeOf([wall, `XXXXXXXpXXXXXXX`, row, wall]);
  return rushIn(maze, { pacmanSpeed: 24, speedGain: 0, trailDots: 5, trailRows: 0, ...tuning });
}

const dotsIn = (round, half) => [...round.board.dots.keys()].filter((dot) => halfOf(round.setup.maze, dot) === half);
const bonuses = (round) => [...round.board.itemsOf('bonus').keys()];
const MAZES = levelsIn('rush');

describe('the halves', () => {
  it('put a bonus on the other trail when cleared, which lays the next trail', () => {
    const round = ring();
    expect([dotsIn(round, 0).length, dotsIn(round, 1).length]).toEqual([5, 5]);
    const { cell } = runUntil(round, 'bonus-appeared', 'right');
    expect(dotsIn(round, 1)).toEqual([]);
    expect(dotsIn(round, 0)).toContain(cell);
    expect(runUntil(round, 'bonus-eaten', 'right').points).toBe(100);
    expect(dotsIn(round, 1)).toHaveLength(5);
    expect(bonuses(round)).toEqual([]);
  });

  it.each(MAZES)('of $file get varied trails that never touch themselves, with sleepers beside them', ({ maze }) => {
    const { pacman, tuning } = rushIn(maze);
    const random = new Random(1);
    const trails = Array.from({ length: 20 }, (_, index) => planTrail(pacman.paths, index % 2, tuning, random));
    for (const [index, { dots, beds }] of trails.entries()) {
      const neighbours = (cell) => pacman.paths.exits(cell).map((exit) => pacman.paths.next(cell, exit));
      expect(dots.length).toBeGreaterThan(20);
      expect(dots.every((dot) => halfOf(maze, dot) === index % 2)).toBe(true);
      expect(dots.map((dot) => neighbours(dot).filter((next) => dots.includes(next)).length)).toEqual(
        dots.map((_, place) => (place === 0 || place === dots.length - 1 ? 1 : 2)),
      );
      expect(beds.length).toBeGreaterThan(3);
      expect(beds.every((bed) => maze.cells[bed] === 'wall')).toBe(true);
    }
    expect(new Set(trails.map(({ dots }) => dots.join())).size).toBeGreaterThan(10);
  });
});

describe('the chain', () => {
  it('raises the multiplier to its top, and with it the points and the speed', () => {
    const round = ring({ chainDots: 2, topMultiplier: 3, speedGain: 25 });
    runUntil(round, 'multiplier', 'right');
    expect([round.multiplier, round.score, round.pace.pacman]).toEqual([2, 20, 8]);
    runUntil(round, 'dot-eaten', 'right');
    expect(round.score).toBe(40);
    run(round, 300, 'right');
    expect(round.multiplier).toBe(3);
  });

  it('loses one step for each pause', () => {
    const round = ring({ chainDots: 2, topMultiplier: 3 });
    run(round, 100, 'right');
    const steps = [0, 1].map(() => runUntil(round, 'chain-broken', 'up') && round.multiplier);
    expect(steps).toEqual([2, 1]);
  });
});

describe('the pill', () => {
  it('appears after a while, and waits', () => {
    const round = ring({ pillTicks: 30 });
    expect(round.board.pills.size).toBe(0);
    expect(run(round, 200, 'right').filter((type) => type === 'pill-appeared')).toHaveLength(1);
    expect(round.board.pills.size).toBe(1);
  });
});

describe('danger', () => {
  it('slows time once as a ghost comes close', () => {
    const round = ring({ ghostSpeed: 0 }, '.....  *  ....G');
    runUntil(round, 'slow-motion', 'right');
    const { x } = round.pacman.position;
    run(round, 10, 'right');
    expect(round.pacman.position.x - x).toBe(80);
    const types = run(round, 40, 'right');
    expect(types).toContain('hurt');
    expect(types).not.toContain('slow-motion');
  });

  it('costs the chain, the train and two seconds, and never the game', () => {
    const round = ring({ ghostSpeed: 0, chainDots: 2, trailRows: 1 }, '.....  *  ....G');
    runUntil(round, 'slow-motion', 'right');
    expect(round.multiplier).toBeGreaterThan(1);
    expect(round.trains[0].followers).not.toEqual([]);
    runUntil(round, 'hurt', 'right');
    expect([round.multiplier, round.trains[0].followers, round.status]).toEqual([1, [], 'playing']);
    const { position } = round.pacman;
    run(round, secondsToTicks(2), 'right');
    expect(round.pacman.position).toEqual(position);
    expect(run(round, 60, 'right')).not.toContain('hurt');
    expect(round.pacman.position).not.toEqual(position);
  });
});

it('counts down the last ten seconds, and ends as won', () => {
  const round = ring({ roundTicks: secondsToTicks(12) });
  const types = run(round, secondsToTicks(13), 'right');
  expect(types.filter((type) => type === 'last-seconds')).toHaveLength(10);
  expect([types.at(-1), round.status, round.tick]).toEqual(['won', 'won', secondsToTicks(12)]);
});
