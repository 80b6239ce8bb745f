import { describe, expect, it } from 'vitest';
import { PUZZLES } from '../../../src/app/robot-lab/campaign';
import { helpAt, offersHint } from '../../../src/app/robot-lab/help';
import { Random } from '../../../src/domain/core/random';
import { CARDS, isAgain, steers } from '../../../src/domain/robot-lab/cards';
import { deliveriesOf } from '../../../src/domain/robot-lab/deliveries';
import { findEdit } from '../../../src/domain/robot-lab/edit-hint';
import { solves } from '../../../src/domain/robot-lab/puzzle';
import { finish, SEARCH_LIMITS } from '../../../src/domain/robot-lab/search';
import { search, searchAll, solve } from '../../../src/domain/robot-lab/solver';
import { SEED, sized } from '../../support/stress';

const rowsOf = (ways) =>
  ways.size === 0 ? [[]] : [...ways].flatMap(([card, next]) => rowsOf(next).map((row) => [card, ...row]));

/** Runs every row there is, with no pruning at all. */
function shortestByForce(puzzle) {
  for (let rows = [[]]; ; rows = rows.flatMap((row) => puzzle.cards.map((card) => [...row, card]))) {
    const passing = rows.filter((row) => solves(puzzle, row));
    if (passing.length > 0) return passing;
  }
}

function editDistance(one, other) {
  if (one.length === 0 || other.length === 0) return one.length + other.length;
  const rest = editDistance(one.slice(1), other.slice(1));
  if (one[0] === other[0]) return rest;
  return 1 + Math.min(rest, editDistance(one.slice(1), other), editDistance(one, other.slice(1)));
}

/** Small solvable puzzles, most of them with loops, and some with bolted cards. */
function* drawnPuzzles(count) {
  const random = new Random(SEED, 'solver');
  const some = (length, choices) => Array.from({ length }, () => random.pick(choices));
  const starting = (prefix) => CARDS.filter((card) => card.startsWith(prefix));
  for (let made = 0; made < count; ) {
    const working = some(2, [
      'flip',
      'roll',
      'drop',
      'stash',
      'stash',
      'fetch',
      'increment',
      'speak:r2d2',
      'power:r2d2',
    ]);
    const steering = [
      random.pick(made % 4 ? starting('again') : CARDS),
      random.pick(['mark', 'mark', 'catch:magic', ...starting('if')]),
    ];
    const cards = [...new Set(random.shuffled([...working, ...steering]))];
    const fixed = some(random.pick([0, 0, 1, 2]), [...cards, 'mark', 'if:odd', 'again:odd']);
    const starts = [2, 3, 4].map((length) => ({ belt: some(length, [1, 2, 7, 40, 42]), on: ['r2d2'] }));
    const { tests } = deliveriesOf(starts, [...fixed, ...some(5, cards)]);
    if (!tests || solves({ cards, fixed, tests }, [])) continue;
    made++;
    yield { puzzle: { cards, fixed, tests }, row: some(random.pick([0, 2, 4, 6]), cards) };
  }
}

describe('the solver', () => {
  const wanting = (cards, want, belt = [2, 1]) => ({ cards, fixed: [], tests: [{ belt, want }] });

  it('finds exactly the shortest rows that trying every row finds, and hints at the nearest', () => {
    let loops = 0;
    for (const { puzzle, row } of drawnPuzzles(sized(200, 10_000))) {
      const [all, about] = [shortestByForce(puzzle), JSON.stringify(puzzle)];
      expect(solve(puzzle).program, about).toEqual(all[0]);
      expect(rowsOf(finish(searchAll(puzzle))), about).toEqual(all);
      expect(finish(findEdit(puzzle, row)).editsToGo, about).toBe(
        Math.min(...all.map((each) => editDistance(row, each))),
      );
      if (all[0].some(isAgain)) loops++;
    }
    expect(loops).toBeGreaterThan(10);
  });

  it('keeps to the step limit', () => {
    const counting = (from) => wanting(['increment', 'again:plain'], { belt: [42] }, [from]);
    expect(solve(counting(-58)).program).toEqual(['increment', 'again:plain']);
    expect(solve(counting(-60)).program).toEqual(['increment', 'increment', 'again:plain']);
    const bolted = (from) => ({ ...wanting(['negate'], { belt: [-42] }, [from]), fixed: ['increment', 'again:plain'] });
    expect([-57, -58].map((from) => solve(bolted(from)).outcome)).toEqual(['solved', 'unsolvable']);
  });

  it('solves the widest puzzles that the first release did, however many steps they take', () => {
    const random = new Random(3);
    const tests = Array.from({ length: 16 }, () => {
      const belt = Array.from({ length: 32 }, () => 100 + Math.floor(random.fraction() * 900));
      return { belt, want: { belt: belt.slice(0, -5) } };
    });
    const wide = { cards: CARDS.filter((card) => !steers(card)), fixed: [], tests };
    expect(finish(search(wide, SEARCH_LIMITS)).outcome).toBe('gave-up');
    expect(solve(wide).program).toHaveLength(5);
  });

  it('proves a puzzle unsolvable, or says how far it looked', () => {
    expect(solve(wanting(['flip', 'power:r2d2'], { belt: [5, 5] }))).toEqual({ outcome: 'unsolvable' });
    expect(solve(wanting(['increment'], { belt: [5, 5] }))).toEqual({ outcome: 'gave-up', cardsTried: 24 });
  });

  it.each([
    ['states', 1000, []],
    ['steps', 100_000, []],
    ['states', 1000, ['again:odd']],
    ['steps', 100_000, ['again:odd']],
  ])('stops at its limit of %s', (name, limit, more) => {
    const wide = wanting(['increment', 'negate', 'stash', 'fetch', ...more], { belt: [900, 1] });
    const { outcome, cardsTried } = finish(search(wide, { ...SEARCH_LIMITS, [name]: limit }));
    expect([outcome, cardsTried < 10]).toEqual(['gave-up', true]);
  });

  it.each([23, 48])('pauses often in puzzle %i, so that a frame can be drawn', (number) => {
    expect([...search(PUZZLES[number - 1])].length).toBeGreaterThan(40);
  });
});

describe('a hint', () => {
  const hint = (number, row) => finish(findEdit(PUZZLES[number - 1], row));

  it('puts Power in front of Think and Catch in puzzle 12', () => {
    expect(hint(12, ['think:r2d2', 'catch:magic'])).toEqual({
      edit: { type: 'insert', place: 0, card: 'power:r2d2' },
      editsToGo: 1,
    });
  });

  it('replaces a wrong card, trims a row that passes over par, and leaves a par solution alone', () => {
    const solution = ['power:r2d2', 'think:r2d2', 'catch:magic'];
    expect(hint(12, solution.with(2, 'catch:off')).edit).toEqual({ type: 'replace', place: 2, card: 'catch:magic' });
    expect(hint(12, [...solution, 'catch:off']).edit).toEqual({ type: 'remove', place: 3 });
    expect(hint(12, solution)).toEqual({ edit: undefined, editsToGo: 0 });
  });

  it('leads to par in every puzzle from a full row of wrong cards, without overfilling it', () => {
    for (const puzzle of PUZZLES) {
      const random = new Random(puzzle.number);
      let row = Array.from({ length: puzzle.par }, () => random.pick(puzzle.cards));
      for (let left = hint(puzzle.number, row).editsToGo; left > 0; left--) {
        const { edit, editsToGo } = hint(puzzle.number, row);
        row = row.toSpliced(edit.place, edit.type === 'insert' ? 0 : 1, ...(edit.card ? [edit.card] : []));
        expect([editsToGo, row.length <= puzzle.par], puzzle.id).toEqual([left, true]);
      }
      expect([row.length, solves(puzzle, row)], puzzle.id).toEqual([puzzle.par, true]);
    }
  });

  it('is offered always on easy, after two failed runs on normal, and never on hard', () => {
    const offers = (difficulty) => [0, 1, 2].map((failures) => offersHint(helpAt(difficulty, 3), failures));
    expect(['easy', 'normal', 'hard'].map(offers)).toEqual([
      [true, true, true],
      [false, false, true],
      [false, false, false],
    ]);
  });
});
