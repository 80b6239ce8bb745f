import { describe, expect, it } from 'vitest';
import { PUZZLES } from '../../../src/app/robot-lab/campaign';
import { findHint } from '../../../src/domain/robot-lab/hint';
import { Lab, startingState } from '../../../src/domain/robot-lab/lab';
import { faultsOf, runTests } from '../../../src/domain/robot-lab/puzzle';
import { readPuzzleFile } from '../../../src/domain/robot-lab/puzzle-file';
import { readNumbers } from '../../../src/domain/robot-lab/read-numbers';
import { finish, search, solve } from '../../../src/domain/robot-lab/solver';
import { traceOf } from '../../../src/domain/robot-lab/trace';

const play = (belt, cards) => traceOf(new Lab(), startingState(belt, ['r2d2']), cards.split(' ')).steps;
const passes = (puzzle, program) => runTests(puzzle, program).every((run) => run.passes);

describe('cards', () => {
  it.each([
    ['increment negate', [-1, 2], { belt: [0, -3] }],
    ['decrement flip', [1, 2, 3], { belt: [2, 1, 0] }],
    ['roll drop', [1, 2, 3], { belt: [2, 3] }],
    ['stash stash fetch', [1, 2, 3], { belt: [1, 2], shelf: [3] }],
    ['drop roll stash fetch', [], { belt: [], shelf: [] }],
    ['stash think:r2d2 speak:r2d2', [2, 1, 42], { belt: [1, 2], said: ['1,2'] }],
    ['power:c3po power:r2d2 power:nexus6', [], { power: { r2d2: false, c3po: true, nexus6: false } }],
  ])('%s on %j', (cards, belt, state) => {
    expect(play(belt, cards).at(-1).after).toMatchObject(state);
  });

  it('are skipped after a throw, up to the matching catch', () => {
    const steps = play([42, 1], 'catch:magic think:r2d2 drop catch:off catch:magic flip speak:nexus6');
    expect(steps.map(({ effect }) => effect).join(' ')).toBe('ran threw skipped skipped caught ran threw');
    expect(faultsOf(steps.at(-1).after, { belt: [1, 42] })).toEqual(['alarm']);
  });

  it('must be silent where no lines are wanted', () => {
    expect(faultsOf(play([1], 'speak:r2d2').at(-1).after, { power: { c3po: true } })).toEqual(['said', 'power']);
  });
});

describe('the solver', () => {
  const wanting = (cards, want) => ({ cards, fixed: [], tests: [{ belt: [2, 1], want }] });

  it('proves a puzzle unsolvable, or says how far it looked', () => {
    expect(solve(wanting(['flip', 'power:r2d2'], { belt: [5, 5] }))).toEqual({ outcome: 'unsolvable' });
    expect(solve(wanting(['increment'], { belt: [5, 5] }))).toEqual({ outcome: 'gave-up', cardsTried: 24 });
    const wide = wanting(['increment', 'negate', 'stash', 'fetch'], { belt: [900, 1] });
    expect(finish(search(wide, { cards: 24, states: 1000, steps: 1e9 })).cardsTried).toBeLessThan(24);
  });

  it('pauses often, so that a frame can be drawn', () => {
    expect([...search(PUZZLES[22])].length).toBeGreaterThan(20);
  });
});

describe('a hint', () => {
  const hint = (program, slots = 6) => finish(findHint(PUZZLES[1], program, slots));

  it("continues the player's own program, even a wasteful one", () => {
    expect(hint(['power:r2d2', 'power:r2d2'])).toEqual({ keep: 2, next: 'power:r2d2', cardsToGo: 3 });
  });

  it('goes back to the longest beginning that can still pass in the slots', () => {
    expect(hint(['power:r2d2', 'speak:r2d2', 'think:r2d2'])).toEqual({ keep: 1, next: 'think:r2d2', cardsToGo: 2 });
    expect(hint(['power:r2d2', 'power:r2d2'], 3)).toMatchObject({ keep: 1 });
  });

  it.each([12, 18, 23])('leads to a solution of puzzle %i from a bad start', (index) => {
    const puzzle = PUZZLES[index];
    let program = puzzle.cards.slice(0, 4);
    for (let hints = 0; hints < 14 && !passes(puzzle, program); hints++) {
      const { keep, next } = finish(findHint(puzzle, program, 12));
      program = [...program.slice(0, keep), ...(next ? [next] : [])];
    }
    expect(passes(puzzle, program)).toBe(true);
  });
});

describe('a puzzle file', () => {
  const good = { par: 'ignored', cards: ['flip'], tests: [{ belt: [1], want: {} }] };
  const read = (file) => readPuzzleFile(Buffer.from(typeof file === 'string' ? file : JSON.stringify(file)));

  it('is read in UTF-16 too', () => {
    expect(readPuzzleFile(Buffer.from(`\uFEFF${JSON.stringify(good)}\r\n`, 'utf16le'))).toEqual({
      puzzle: { cards: ['flip'], fixed: [], tests: good.tests },
    });
  });

  it.each([
    [
      { ...good, tests: undefined },
      { code: 'missing-field', field: 'tests' },
    ],
    [
      { ...good, cards: ['flip', 'fly'] },
      { code: 'unknown-card', field: 'cards[1]' },
    ],
    [
      { ...good, tests: [{ belt: [1.5], want: {} }] },
      { code: 'wrong-field', field: 'tests[0].belt[0]' },
    ],
    [
      { ...good, tests: [{ belt: [], want: { sayd: [] } }] },
      { code: 'unknown-field', field: 'tests[0].want.sayd' },
    ],
    [[good], { code: 'not-one-puzzle' }],
    ['{"cards":', { code: 'not-json' }],
  ])('%j is refused', (file, fault) => {
    expect(read(file)).toMatchObject({ fault });
  });
});

it.each([
  ['1, 2;3  4', { numbers: [1, 2, 3, 4] }],
  [' [−5, +7, -0,] ', { numbers: [-5, 7, 0] }],
  ['', { numbers: [] }],
  ['1 2.5 3', { fault: { code: 'not-an-integer', word: '2.5' } }],
  ['1 1000', { fault: { code: 'out-of-range', word: '1000' } }],
  ['1 '.repeat(13), { fault: { code: 'too-many', count: 13 } }],
])('the bench reads %j', (text, reading) => {
  expect(readNumbers(text)).toEqual(reading);
});
