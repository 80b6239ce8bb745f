import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../../../../src/domain/core/difficulty';
import { CHARMS } from '../../../../src/domain/dice-duel/quest/content/charms';
import { FOES } from '../../../../src/domain/dice-duel/quest/content/foes';
import { HEROES } from '../../../../src/domain/dice-duel/quest/content/heroes';
import { canReroll, crackCount, crackLimit, facesOf, fumbleChance } from '../../../../src/domain/dice-duel/quest/dice';
import { foeStatus } from '../../../../src/domain/dice-duel/quest/foe-status';
import { defaultCommand, suggestedRerolls } from '../../../../src/domain/dice-duel/quest/hints';
import { previewStrike } from '../../../../src/domain/dice-duel/quest/preview';
import { advance, beginQuest, Quest } from '../../../../src/domain/dice-duel/quest/quest';
import { scoreOf } from '../../../../src/domain/dice-duel/quest/results';
import { actOf } from '../../../../src/domain/dice-duel/quest/roads';
import {
  anyCommand,
  change,
  fightWith,
  hardy,
  loaded,
  mighty,
  rerollOf,
  STRIKE,
  setupWith,
  stepsFrom,
  struck,
  table,
} from './tables';

const SETUPS = fc
  .record({
    seed: fc.integer(),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    hero: fc.constantFrom(...Object.keys(HEROES)),
  })
  .map(({ seed, difficulty, hero }) => setupWith({ seed, difficulty, hero }));

/** Runs with any charms, in which the hero falls early, late or not at all. */
const STARTS = fc
  .tuple(SETUPS, fc.shuffledSubarray(Object.keys(CHARMS), { maxLength: 10 }), fc.constantFrom(10, 60, 900))
  .map(([setup, charms, points]) => {
    const state = hardy(beginQuest(setup), points);
    return { ...state, hero: { ...state.hero, charms } };
  });

const forAll = (cases, numRuns, check) => fc.assert(fc.property(cases, check), { numRuns });
const lastOf = (steps) => [...steps].at(-1).after;

describe('a turn', () => {
  it('spares the hero when the foe falls first', () => {
    expect(previewStrike(table('sword-2', 'sword-3', { points: 2, heroPoints: 1 })).points).toEqual({
      hero: 1,
      foe: 0,
    });
  });

  it('ends at once on a fumble, in which none of the dice count', () => {
    const before = loaded(table('crack crack blank sword-3 shield-3', 'sword-2 blank'), 2, 'crack');
    const { state, events } = advance(before, rerollOf(2));
    expect(events.map(({ type }) => type)).toEqual(['rerolled', 'fumbled', 'tallied', 'hurt', 'turn-began']);
    expect(state).toMatchObject({ fumbles: 1, hero: { points: 8 }, fight: { points: 30, turn: 2 } });
  });

  it('does not fumble on an opening roll with three cracks, but allows no reroll', () => {
    expect(canReroll(table('crack crack crack sword'), 3)).toEqual({ ok: false, reason: 'too-many-cracks' });
    expect(change('crack crack crack sword').foe).toBe(-1);
  });

  it('gives the foe a sword every fourth time', () => {
    expect([3, 4, 7, 8].map((turn) => change('blank', '', { turn }).hero)).toEqual([0, -1, -1, -2]);
    expect(foeStatus(table('blank', '', { turn: 7 }))).toMatchObject({ rage: 1, turnsToRage: 1 });
    expect(advance(table('blank', '', { turn: 3 }), STRIKE).events[1]).toMatchObject({ type: 'sword-gained' });
  });

  it('suggests blanks and spare shields, unless Strike wins', () => {
    expect(suggestedRerolls(table('blank shield shield-2 crack spikes', 'sword-3'))).toEqual([0, 1]);
    expect(suggestedRerolls(table('blank sword', '', { points: 1 }))).toEqual([]);
  });
});

describe('in any run', () => {
  it('the preview equals what Strike or a fumble then does', () => {
    forAll(STARTS, 40, (start) => {
      for (const { before, events } of stepsFrom(start)) {
        const from = 1 + events.findIndex(({ type }) => type === 'struck' || type === 'fumbled');
        if (from === 0) continue;
        const { effects, points } = previewStrike(before, events[from - 1].type === 'fumbled');
        expect(events.slice(from, from + effects.length)).toEqual(effects);
        // Whatever comes next no longer belongs to the turn.
        expect(events[from + effects.length].points).toEqual(points);
        expect(events[from + effects.length].type).toMatch(/turn-began|fight-won|run-ended|-gained|face-cracked/);
      }
    });
  });

  it('events account for every point and every total, and name a cause', () => {
    forAll(STARTS, 15, (start) => {
      let points = { hero: start.hero.points, foe: start.fight.points };
      for (const { events, before, after, command } of stepsFrom(start)) {
        for (const event of events) {
          const { type, who, amount, cause } = event;
          const sign = { hurt: -1, healed: 1, revived: 1 }[type];
          if (sign) points = { ...points, [who]: Math.max(0, points[who] + sign * amount) };
          else if (/^(gained|paid|fight-began)$/.test(type)) points = event.points;
          expect(event.points).toEqual(points);
          if (amount !== undefined) expect(cause.type).toBeTypeOf('string');
        }
        expect({ hero: after.hero.points, foe: after.fight?.points ?? 0 }).toEqual(points);
        expect(after.hero.points).toBeLessThanOrEqual(after.hero.maxPoints);
        if (command.type !== 'strike') continue;
        const none = { swords: 0, arrows: 0, shields: 0, thorns: 0, poison: 0, hearts: 0 };
        const totals = { hero: { ...none }, foe: { ...none } };
        for (const { type, who, stat, amount } of events) if (type === 'tallied') totals[who][stat] += amount;
        expect(totals).toEqual(previewStrike(before).totals);
      }
    });
  });

  it('the chance of a fumble is the share of all outcomes that reach the limit', () => {
    forAll(STARTS, 15, (start) => {
      for (const { before, command, events } of stepsFrom(start)) {
        if (command.type !== 'reroll' || command.dice.length > 3) continue;
        const outcomes = command.dice.reduce(
          (all, die) => all.flatMap((sides) => [0, 1, 2, 3, 4, 5].map((side) => sides.with(die, side))),
          [before.fight.sides],
        );
        const fumbles = (sides) => crackCount({ ...before, fight: { ...before.fight, sides } }) >= crackLimit(before);
        expect(fumbleChance(before, command.dice)).toBe(outcomes.filter(fumbles).length / outcomes.length);
        expect(/fumbled|forgiven/.test(events[1]?.type)).toBe(fumbles(events[0].fight.sides));
      }
    });
  });

  it('rerolls fumble as often as that chance says', () => {
    const state = table('crack sword sword sword sword');
    const seeds = Array.from({ length: 4000 }, (_, seed) => ({ ...state, setup: setupWith({ seed }) }));
    const fumbled = seeds.filter((each) => advance(each, rerollOf(1, 2, 3, 4)).state.fumbles).length;
    expect(fumbleChance(state, [1, 2, 3, 4])).toBe(171 / 1296);
    expect(Math.abs(fumbled / 4000 - 171 / 1296)).toBeLessThan(0.02);
  });

  it('offers, roads and opening rolls do not depend on how the dice were played', () => {
    forAll(SETUPS, 20, (setup) => {
      const seen = (play) =>
        [
          ...stepsFrom(mighty(beginQuest(setup)), (state, random) =>
            state.phase === 'fight' ? play(state, random) : defaultCommand(state, (state.fightsWon + setup.seed) & 1),
          ),
        ]
          .filter(({ before }) => before.phase !== 'fight')
          .map(({ before, after }) => [before.offers ?? before.roads, after.fight]);
      expect(seen(anyCommand)).toEqual(seen(() => STRIKE));
    });
  });

  it('there are nine fights whichever roads are taken, against nine foes, with a boss ending each act', () => {
    forAll(fc.tuple(SETUPS, fc.boolean()), 20, ([setup, isFirstRun]) => {
      const steps = [...stepsFrom(mighty(beginQuest({ ...setup, isFirstRun })))];
      const wins = steps.filter(({ before, after }) => after.fightsWon > before.fightsWon);
      expect(new Set(wins.map(({ before }) => before.fight.foe)).size).toBe(9);
      const bosses = wins.map(({ before: { fight } }) => (fight.rank === 'boss' ? fight.foe : '-')).join(' ');
      expect(bosses).toBe('- - wolf - - golem - - dragon');
      for (const { before, after } of wins)
        expect([actOf(before).index, actOf(after).index]).toEqual(Array(2).fill(FOES[before.fight.foe].act));
      for (const { before } of steps) if (before.roads) expect(before.roads).toHaveLength(2);
    });
  });

  it('Confirm alone gets to the end', () => {
    forAll(STARTS, 20, (start) => {
      expect(lastOf(stepsFrom(start, (state) => defaultCommand(state))).phase).toBe('over');
    });
  });

  it('an illegal command changes nothing, and no command changes an earlier state', () => {
    const illegalIn = (state) => [
      ...[[], [0, 0], [-1], [0.5], [7]].map((dice) => rerollOf(...dice)),
      ...[-1, 0.5, 3].map((option) => ({ type: 'choose', option })),
      ...[
        { die: 7, side: 0 },
        { die: 0, side: 6 },
        { die: -1, side: 0 },
      ].map((place) => ({ type: 'choose', option: 0, place })),
      ...(state.phase === 'fight'
        ? [
            { type: 'choose', option: 0 },
            ...[0, 1, 2, 3, 4].filter((die) => !canReroll(state, die).ok).map((die) => rerollOf(die)),
          ]
        : [STRIKE, rerollOf(0)]),
      ...(state.phase === 'over' || defaultCommand(state).place ? [{ type: 'choose', option: 0 }] : []),
    ];
    forAll(SETUPS, 20, (setup) => {
      const round = new Quest(setup);
      for (const { command } of stepsFrom(round.state)) {
        const earlier = round.state;
        const copy = structuredClone(earlier);
        round.step(command);
        expect(earlier).toEqual(copy);
        const { state, given } = round;
        expect(illegalIn(state).flatMap((illegal) => round.step(illegal))).toEqual([]);
        expect([round.state === state, round.given === given]).toEqual([true, true]);
      }
    });
  });
});

it.each(Object.keys(FOES))('no fight stalls, even behind a wall of shields: %s', (foe) => {
  const start = fightWith(foe);
  const dice = Array(5).fill(['shield-3', 'shield-3', 'shield-3', 'heart', 'heart', 'crack']);
  let state = {
    ...start,
    hero: { ...start.hero, charms: ['shell', 'pebble', 'phoenix'] },
    fight: { ...start.fight, dice },
  };
  while (state.phase === 'fight' && state.turns < 100) state = struck(state);
  expect(state.outcome).toBe('lost');
});

it('a run ranks by fights won, then by points left, then by fewer turns', () => {
  const runs = fc.tuple(fc.nat(9), fc.nat(99), fc.nat(99));
  const score = ([fightsWon, points, turns]) => scoreOf({ fightsWon, hero: { points }, turns });
  forAll(fc.tuple(runs, runs, fc.nat(2)), 500, ([one, drawn, shared]) => {
    const other = [...one.slice(0, shared), ...drawn.slice(shared)];
    const order = one[0] - other[0] || one[1] - other[1] || other[2] - one[2];
    expect(Math.sign(score(one) - score(other))).toBe(Math.sign(order));
  });
  expect(score([4, 0, 5000])).toBeGreaterThan(score([3, 5000, 0]));
});

describe('the first fight of a first run', () => {
  const FIRST_RUNS = SETUPS.map((setup) => beginQuest({ ...setup, isFirstRun: true }));

  it('invites a reroll, which is safe and pays off', () => {
    forAll(FIRST_RUNS, 20, ({ setup }) => {
      const state = beginQuest({ ...setup, hero: 'fox' });
      expect(state.fight.foe).toBe('snail');
      expect(suggestedRerolls(state)).toEqual([1, 3]);
      expect(fumbleChance(state, [0, 1, 2, 3, 4])).toBe(0);
      const next = advance(state, rerollOf(1, 3)).state;
      expect(facesOf(next.fight)).toEqual(['sword-2', 'sword-2', 'shield-2', 'sword-2', 'sword']);
      // The snail still stands, so that there is a turn with real dice.
      expect(struck(next)).toMatchObject({ hero: { points: 10 }, fight: { turn: 2 } });
    });
  });

  it('cannot be lost, even by rerolling everything until it fumbles', () => {
    let rescues = 0;
    const reckless = (state) => {
      const dice = state.fight ? [0, 1, 2, 3, 4].filter((die) => canReroll(state, die).ok) : [];
      return dice.length ? rerollOf(...dice) : defaultCommand(state);
    };
    forAll(FIRST_RUNS, 15, (start) => {
      const steps = [...stepsFrom(start, reckless)];
      rescues += steps.filter(({ events }) => events.some(({ cause }) => cause?.type === 'lesson')).length;
      expect(lastOf(steps).fightsWon).toBeGreaterThan(0);
    });
    expect(rescues).toBeGreaterThan(0);
  });
});
