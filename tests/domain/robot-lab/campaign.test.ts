import { describe, expect, it } from 'vitest';
import { PUZZLES } from '../../../src/app/robot-lab/campaign';
import { PLAY_ORDER } from '../../../src/app/robot-lab/puzzle-list';
import { isAgain, steers } from '../../../src/domain/robot-lab/cards';
import { solves } from '../../../src/domain/robot-lab/puzzle';
import { solve } from '../../../src/domain/robot-lab/solver';
import german from '../../../src/locales/de/play/puzzles';
import english from '../../../src/locales/en/play/puzzles';

describe('the campaign', () => {
  it('keeps the numbers and pars of the first 24', () => {
    expect(
      PUZZLES.slice(0, 24)
        .map(({ par }) => par)
        .join(''),
    ).toBe('234556466643444566677789');
    expect([1, 8, 13, 18, 24].map((number) => PUZZLES[number - 1].id).join(' ')).toBe(
      'hello-world bad-neighbours tears-in-rain is-this-thing-on witness',
    );
  });

  it('is played in six chapters of eight, with a gentle step before 8, 13 and 18', () => {
    const chapter = (which) => PLAY_ORDER.filter((each) => each.chapter === which).map(({ number }) => number);
    expect(PLAY_ORDER.map((each) => each.chapter).join('')).toBe([...'123456'].map((each) => each.repeat(8)).join(''));
    expect([1, 2, 3, 4].map(chapter)).toEqual([
      [1, 2, 3, 25, 4, 26, 5, 6],
      [7, 27, 28, 8, 29, 9, 10, 11],
      [12, 30, 31, 13, 14, 15, 16, 17],
      [32, 18, 19, 20, 21, 22, 23, 24],
    ]);
    expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(48);
  });

  it.each(PUZZLES)('$id is solved in its par of $par, and in no fewer cards', (puzzle) => {
    const { program } = solve(puzzle);
    expect(program).toHaveLength(puzzle.par);
    expect(solves(puzzle, program)).toBe(true);
    expect(program.some(steers), 'needs the new cards').toBe(puzzle.chapter >= 5);
    expect(program.some(isAgain), 'needs a loop').toBe(puzzle.chapter === 6);
    for (const words of [english, german])
      expect(Object.keys(words)).toEqual(expect.arrayContaining([`${puzzle.id} title`, `${puzzle.id} goal`]));
  });

  it('gives every loop puzzle belts of three lengths, so that it cannot be unrolled', () => {
    for (const { id, tests } of PUZZLES.filter(({ chapter }) => chapter === 6))
      expect(new Set(tests.map(({ belt }) => belt.length)).size, id).toBeGreaterThanOrEqual(3);
  });

  it('ends with a row that sorts every belt of up to five crates', () => {
    const orders = (crates) =>
      crates.length === 0
        ? [[]]
        : crates.flatMap((first, at) => orders(crates.toSpliced(at, 1)).map((rest) => [first, ...rest]));
    const last = PUZZLES[PLAY_ORDER.at(-1).number - 1];
    const tests = [1, 2, 3, 4, 5].flatMap((length) => {
      const sorted = [...Array(length).keys()];
      return orders(sorted).map((belt) => ({ belt, want: { belt: sorted } }));
    });
    expect(solves({ ...last, tests }, solve(last).program)).toBe(true);
  });
});
