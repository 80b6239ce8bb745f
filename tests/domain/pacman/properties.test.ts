import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Pauses } from '../../../src/app/round/pauses';
import { TickLoop } from '../../../src/app/round/tick-loop';
import { DIFFICULTIES } from '../../../src/domain/core/difficulty';
import { UNITS_PER_CELL } from '../../../src/domain/pacman/level/contacts';
import { timeTrialSetup } from '../../../src/domain/pacman/setup';
import { anyCommands, anyMaze, roundOf } from '../../support/mazes';

// An early green pill, since most random rounds are short.
const anySetup = fc
  .tuple(anyMaze, fc.constantFrom(...DIFFICULTIES), fc.integer(), fc.integer({ min: 1, max: 60 }))
  .map(([maze, difficulty, seed, greenPillTick]) => ({ ...timeTrialSetup(maze, difficulty, seed), greenPillTick }));

/** Plays random rounds, and asks after every tick for what is wrong. */
function onEveryTick(fault) {
  const property = fc.property(anySetup, anyCommands, (setup, commands) => {
    const round = roundOf(setup);
    for (const command of commands) {
      const before = new Map([round.pacman, ...round.ghosts].map((figure) => [figure, figure.position]));
      const events = round.step([command]);
      const found = fault(round, before, events);
      if (found) return expect(found, `at tick ${round.tick}`).toBeFalsy();
      if (round.status === 'won' || round.status === 'lost') break;
    }
    return undefined;
  });
  fc.assert(property, { numRuns: 1000 });
}

/** From one position to another by the shorter way, which may be a tunnel. */
function offset({ width, height }, from, to) {
  const shorter = (gap, length) => gap - Math.round(gap / length) * length;
  return [shorter(to.x - from.x, width * UNITS_PER_CELL), shorter(to.y - from.y, height * UNITS_PER_CELL)];
}

describe('on any maze, with any input', () => {
  it('nobody is ever in a wall, and Pacman never in a door', () => {
    onEveryTick(({ setup: { maze }, pacman, ghosts }) =>
      [pacman, ...ghosts].some((figure) => {
        const [x, y] = [figure.position.x / UNITS_PER_CELL, figure.position.y / UNITS_PER_CELL];
        const covered = [Math.floor, Math.ceil].map(
          (edge) => maze.cells[(edge(y) % maze.height) * maze.width + (edge(x) % maze.width)],
        );
        const isBetweenLanes = !Number.isInteger(x) && !Number.isInteger(y);
        return isBetweenLanes || covered.includes('wall') || (figure === pacman && covered.includes('door'));
      }),
    );
  });

  it('nobody passes through anybody', () => {
    // The path between two ticks is checked too, and without the contact code.
    onEveryTick(({ setup: { maze }, pacman, ghosts, status }, before) => {
      if (status !== 'playing') return false;
      const stride = offset(maze, before.get(pacman), pacman.position);
      return ghosts.some((ghost) => {
        const gap = offset(maze, before.get(pacman), before.get(ghost));
        const ghostStride = offset(maze, before.get(ghost), ghost.position);
        return [0.25, 0.5, 0.75, 1].some((share) =>
          gap.every(
            (length, axis) => Math.abs(length + (ghostStride[axis] - stride[axis]) * share) < UNITS_PER_CELL / 3,
          ),
        );
      });
    });
  });

  it('dots eaten plus dots left is constant', () => {
    onEveryTick(({ score, board }) => score + board.dots.size !== board.dotCells.length);
  });

  it('the same inputs give the same round at 30, 60, 144 and 240 Hz', () => {
    const property = fc.property(anySetup, anyCommands, (setup, commands) => {
      const [first, ...others] = [30, 60, 144, 240].map((hertz) => {
        const round = roundOf(setup);
        const story = [];
        const match = new TickLoop(round, new Pauses(), {
          command: () => [round.tick === 0 ? 'left' : commands[round.tick]],
          show: (events) =>
            story.push([
              round.score,
              events.map(({ type }) => type),
              [round.pacman, ...round.ghosts].map((figure) => figure.position),
            ]),
        });
        match.advance(0);
        for (let frame = 0; frame < 4 * hertz; frame++) match.advance(1000 / hertz);
        return story;
      });
      expect(first).toHaveLength(241);
      for (const other of others) expect(JSON.stringify(other)).toBe(JSON.stringify(first));
    });
    fc.assert(property, { numRuns: 150 });
  });
});
