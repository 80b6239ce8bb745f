import { describe, expect, it } from 'vitest';
import { Lab, startingState } from '../../../src/domain/robot-lab/lab';
import { faultsOf, runTests } from '../../../src/domain/robot-lab/puzzle';
import { readNumbers } from '../../../src/domain/robot-lab/read-numbers';
import { traceOf } from '../../../src/domain/robot-lab/trace';

const play = (belt, cards) => traceOf(new Lab(), startingState(belt, ['r2d2']), cards.split(' ')).steps;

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

describe('If, Mark and Again', () => {
  const trace = (belt, cards) => traceOf(new Lab(), startingState(belt, ['r2d2']), cards.split(' '));
  const places = (belt, cards) =>
    play(belt, cards)
      .map(({ place }) => place)
      .join('');

  it.each([
    ['magic', [[1, 42]], [[42, 1], []]],
    ['plain', [[42, 1]], [[1, 42], []]],
    ['odd', [[2, 3], [-3]], [[3, 2], [0], []]],
    ['larger', [[1, 9, 2]], [[2, 9, 1], [2, 2], [2], []]],
    ['belt', [[0]], [[]]],
    ['jumbled', [[1, 3, 2]], [[1, 2, 2], [1], []]],
  ])('if:%s', (condition, holding, failing) => {
    const effects = (belt) =>
      play(belt, `if:${condition} flip flip`)
        .map(({ effect }) => effect)
        .join(' ');
    for (const belt of holding) expect(effects(belt), `${belt}`).toBe('ran ran ran');
    for (const belt of failing) expect(effects(belt), `${belt}`).toBe('ran skipped ran');
  });

  it('an If that is skipped guards nothing', () => {
    expect(trace([1, 2], 'if:odd if:magic drop').end.belt).toEqual([1]);
    expect(trace([2, 1], 'if:odd if:magic drop').end.belt).toEqual([2, 1]);
  });

  it('Again goes back to the nearest Mark on its left, or else to the start', () => {
    expect(places([1, 2], 'stash again:belt mark fetch again:shelf')).toBe('0101234234');
    expect(places([1, 2], 'mark flip mark drop again:belt')).toBe('01234234');
    expect(play([1, 2], 'flip mark drop again:belt')[3]).toMatchObject({ holds: true, jumpsTo: 1 });
  });

  it('a loop takes in the bolted cards', () => {
    const puzzle = { cards: [], fixed: ['drop'], tests: [{ belt: [1, 2, 3], want: { belt: [] } }] };
    expect(runTests(puzzle, ['again:belt'])[0].passes).toBe(true);
  });

  it('an alarm flies out of a loop, and over an If', () => {
    expect(places([42], 'think:r2d2 again:belt if:odd catch:magic')).toBe('0123');
    expect(trace([42], 'think:r2d2 again:belt if:odd catch:magic').end.alarm).toBeUndefined();
  });

  it('a loop that comes round to where it has been is stopped there, and fails whatever the belt', () => {
    const puzzle = { cards: [], fixed: [], tests: [{ belt: [1, 2], want: {} }] };
    expect(runTests(puzzle, ['flip', 'again:belt'])[0]).toMatchObject({
      isEndless: true,
      passes: false,
      steps: { length: 6 },
    });
  });

  it('any other is stopped after 200 steps', () => {
    expect(trace([-58], 'increment again:plain')).toMatchObject({ isEndless: false, steps: { length: 200 } });
    expect(trace([-59], 'increment again:plain')).toMatchObject({ isEndless: true, steps: { length: 200 } });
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
