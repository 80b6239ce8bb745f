import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { computerMatch, perfectPlayWins } from '../../../bench/press-figures';
import { DIFFICULTIES } from '../../../src/domain/core/difficulty';
import { seededDice } from '../../../src/domain/dice-duel/duel';
import { PressMatch } from '../../../src/domain/dice-duel/press-match';
import { reviewMatch } from '../../../src/domain/dice-duel/press-review';
import { stakesOf } from '../../../src/domain/dice-duel/press-rules';
import { PressSolver } from '../../../src/domain/dice-duel/press-solver';
import { scripted } from '../../support/dice';

const solver = new PressSolver();

function played(script, commands) {
  const match = new PressMatch(scripted(script));
  const exchanges = commands.split(' ').flatMap((command) => match.step(command));
  return { match, last: exchanges.at(-1) };
}

describe('the rules of Press', () => {
  it('a strike deals swords minus the opening guard of 4, and leaves the shields as a guard', () => {
    const { match, last } = played('//////oo', 'roll strike');
    expect(last).toMatchObject({ kind: 'struck', swords: 6, shields: 4, damage: 2 });
    expect(match.state).toEqual({ wins: [0, 0], points: [10, 8], mover: 1, guard: 2 });
  });

  it('damage is never below 0', () => {
    expect(played('/ooooooo', 'roll strike').match.state).toMatchObject({ points: [10, 10], guard: 7 });
  });

  it('a press keeps the swords, rerolls every shield, and asks again', () => {
    const { match, last } = played('/o/o/o// o/o', 'roll press');
    expect(last.attack.map((die) => Number(die.isRolled)).join('')).toBe('01010100');
    expect(match.state).toMatchObject({ mover: 0, swords: 6 });
    expect(match.commands).toEqual(['strike', 'press']);
  });

  it('a press with no new sword is a fumble: no damage, no guard, turn over', () => {
    const { match, last } = played('//////oo oo', 'roll press');
    expect(last).toMatchObject({ kind: 'fumbled', damage: 0 });
    expect(match.state).toEqual({ wins: [0, 0], points: [10, 10], mover: 1, guard: 0 });
  });

  it('a command out of turn changes nothing, and pressing needs a shield', () => {
    const { match } = played('////////', 'strike press roll roll press');
    expect(match.history.map(({ command }) => command)).toEqual(['roll']);
  });

  it('a match is the best of three, with alternating starts', () => {
    const match = new PressMatch(() => 0);
    const starts = [];
    while (match.commands.length > 0) {
      if (match.state.guard === 4) starts.push([match.mover, ...match.state.wins]);
      match.step('roll');
      match.step('strike');
    }
    // Eight swords on every turn: the starter deals 4, takes 8, and then deals 8.
    expect(starts).toEqual([
      [0, 0, 0],
      [1, 1, 0],
      [0, 1, 1],
    ]);
    expect(match.status).toBe('won');
  });

  it('tells the stakes of a choice', () => {
    expect(stakesOf({ own: 10, opponent: 10, guard: 2, swords: 5 })).toEqual({
      damage: 3,
      shields: 3,
      fumbleChance: 0.125,
    });
  });
});

describe('the solver matches the reference values to 1e-6', () => {
  it.each([
    [10, 10, 4, 0.5141087],
    [10, 10, 0, 0.95225653],
    [5, 5, 4, 0.474052855],
    [1, 1, 4, 0.969024212],
  ])('before rolling at %i, %i, guard %i', (own, opponent, guard, chance) => {
    expect(Math.abs(solver.chanceBeforeRoll({ own, opponent, guard }) - chance)).toBeLessThan(1e-6);
  });

  it.each([
    [10, 10, 4, 3, 0.536715, 0.485629],
    [10, 10, 2, 4, 0.761789, 0.741983],
    [2, 10, 2, 4, 0.003551, 0.003724],
  ])('at %i, %i, guard %i, with %i swords', (own, opponent, guard, swords, strike, press) => {
    const odds = solver.odds({ own, opponent, guard, swords });
    expect(Math.max(Math.abs(odds.strike - strike), Math.abs(odds.press - press))).toBeLessThan(1e-6);
  });
});

describe('the computer', () => {
  it('gets harder to beat with the difficulty', () => {
    const [easy, normal, hard] = DIFFICULTIES.map((against) => perfectPlayWins(against, solver, 2000));
    expect(easy).toBeGreaterThan(normal + 0.1);
    expect(normal).toBeGreaterThan(hard + 0.1);
    expect(Math.abs(hard - 0.5)).toBeLessThan(0.05);
  });

  it('never bends a roll: its commands alone give the same match', () => {
    const property = fc.property(fc.nat(), fc.constantFrom(...DIFFICULTIES), (seed, temper) => {
      const { history, state } = computerMatch(['normal', temper], solver, seed);
      const again = new PressMatch(seededDice(seed));
      for (const { command } of history) again.step(command);
      expect([again.history, again.state]).toEqual([history, state]);
    });
    fc.assert(property, { numRuns: 30 });
  });
});

describe('the review', () => {
  it('prices a wrong choice as its share of the match', () => {
    const { mistakes, givenAway } = reviewMatch(played('///ooooo ooooo', 'roll press').match, solver);
    // What the first bout is worth: being 1:0 up rather than 0:1 down.
    const starter = 0.5141087;
    const worth = 1 - starter + starter * starter - (1 - starter) * starter;
    expect(mistakes).toMatchObject([{ seat: 0, bout: 1, choice: 'press', step: 1 }]);
    expect(givenAway[0]).toBeCloseTo((0.536715 - 0.485629) * worth, 5);
  });

  it('finds no mistake in perfect play, and luck that evens out', () => {
    const matches = Array.from({ length: 1000 }, (_, seed) => computerMatch(['hard', 'easy'], solver, seed));
    const reviews = matches.map((match) => reviewMatch(match, solver));
    expect(reviews.flatMap(({ mistakes }) => mistakes.filter(({ seat }) => seat === 0))).toEqual([]);
    expect(reviews.map(({ chances }) => chances.at(-1))).toEqual(matches.map(({ status }) => Number(status === 'won')));
    expect(reviews.map(({ boutStarts }) => boutStarts.length + 1)).toEqual(
      matches.map(({ state: { wins } }) => wins[0] + wins[1]),
    );
    expect(Math.abs(reviews.reduce((sum, { luck }) => sum + luck, 0) / reviews.length)).toBeLessThan(0.05);
  });
});
