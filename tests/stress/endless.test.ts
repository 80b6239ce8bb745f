import { expect, it } from 'vitest';
import { generatePuzzle } from '../../src/domain/robot-lab/generator';
import { solves } from '../../src/domain/robot-lab/puzzle';
import { finish, solve } from '../../src/domain/robot-lab/solver';
import { endlessPrints } from '../fixtures/robot-lab-v2.json';
import { printOf } from '../support/puzzle-print';
import { sized } from '../support/stress';

it.each([
  ['easy', [3, 4], 365],
  ['normal', [5, 6], sized(60, 365)],
  ['hard', [7, 8], sized(25, 365)],
])(
  'Endless on %s keeps each seed’s puzzle, with a par of %j and a solution of its own',
  { timeout: 3_600_000 },
  (difficulty, pars, seeds) => {
    const [prints, solutions] = [endlessPrints[difficulty].split(' '), new Set()];
    for (let seed = 1; seed <= seeds; seed++) {
      const puzzle = finish(generatePuzzle(seed, difficulty));
      const { program } = solve(puzzle);
      expect([printOf(puzzle), puzzle.par], `seed ${seed}`).toEqual([prints[seed - 1], program.length]);
      expect(pars).toContain(puzzle.par);
      expect(solves(puzzle, program)).toBe(true);
      solutions.add(program.join());
    }
    expect(solutions.size).toBeGreaterThanOrEqual((seeds * 300) / 365);
  },
);

it.each(['easy', 'normal', 'hard'])(
  'a seed that reaches the cap on %s gets the puzzle of seed 1, under its own name',
  (difficulty) => {
    expect(finish(generatePuzzle(3, difficulty, 0))).toEqual({
      ...finish(generatePuzzle(1, difficulty)),
      id: `endless-${difficulty}-3`,
      seed: 3,
    });
  },
);
