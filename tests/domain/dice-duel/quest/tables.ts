// Positions for Quest's tests, laid out by hand.
import { expect, it } from 'vitest';
import { Random } from '../../../../src/domain/core/random';
import { LATEST_EDITION } from '../../../../src/domain/dice-duel/quest/content/editions';
import { HEROES } from '../../../../src/domain/dice-duel/quest/content/heroes';
import { canReroll } from '../../../../src/domain/dice-duel/quest/dice';
import { defaultCommand } from '../../../../src/domain/dice-duel/quest/hints';
import { faceIn } from '../../../../src/domain/dice-duel/quest/placing';
import { previewStrike } from '../../../../src/domain/dice-duel/quest/preview';
import { advance, beginQuest, isLegal } from '../../../../src/domain/dice-duel/quest/quest';
import { beginFight } from '../../../../src/domain/dice-duel/quest/turn';

export const STRIKE = { type: 'strike' } as const;
export const rerollOf = (...dice) => ({ type: 'reroll', dice }) as const;
const words = (text) => text.split(' ').filter(Boolean);

export function setupWith(changes = {}) {
  return { edition: LATEST_EDITION, seed: 1, difficulty: 'normal', hero: 'fox', isFirstRun: false, ...changes };
}

/** A fight as the rules begin it. */
export function fightWith(foe, setup = {}) {
  return beginFight(beginQuest(setupWith(setup)), { foe, rank: 'plain' }, []);
}

/**
 * The hero shows `faces` on otherwise plain dice, with no charm and 10 of 20 points. The snail, who has no rule, shows
 * `against` with 30 of 40 points. Other fields go into the fight.
 */
export function table(faces, against = '', { charms = '', heroPoints = 10, ...fight } = {}) {
  const state = fightWith('snail');
  const dice = words(faces).map((face) => HEROES.fox.dice[0].with(0, face));
  return {
    ...state,
    hero: { ...state.hero, points: heroPoints, maxPoints: 20, charms: words(charms), dice },
    fight: {
      ...state.fight,
      points: 30,
      maxPoints: 40,
      dice,
      sides: dice.map(() => 0),
      foeFaces: words(against),
      ...fight,
    },
  };
}

/** The same table, on which the next reroll of this die is sure to show `face`. */
export function loaded(state, die, face) {
  const dice = state.fight.dice.with(die, [state.fight.dice[die][0], ...Array(5).fill(face)]);
  for (let seed = 1; ; seed++) {
    const tried = { ...state, setup: { ...state.setup, seed }, fight: { ...state.fight, dice } };
    if (advance(tried, rerollOf(die)).events[0].fight.sides[die] > 0) return tried;
  }
}

export const struck = (state) => advance(state, STRIKE).state;
export const totalsOf = (...layout) => previewStrike(table(...layout)).totals;

/** How both sides' points change by Strike. */
export function change(...layout) {
  const before = table(...layout);
  const after = struck(before);
  return { hero: after.hero.points - before.hero.points, foe: after.fight.points - before.fight.points };
}

/** Registers one test for each entry of a content table, and fails where an entry has none. */
export function testEach(content, tests) {
  it('has a test for every entry', () => expect(Object.keys(tests)).toEqual(Object.keys(content)));
  for (const [id, test] of Object.entries(tests)) it(id, test);
}

/** A legal command, with no thought. */
export function anyCommand(state, random) {
  if (state.phase === 'fight') {
    const dice = [...state.fight.dice.keys()].filter((die) => canReroll(state, die).ok && random.fraction() < 0.4);
    return dice.length && random.fraction() < 0.6 ? rerollOf(...dice) : STRIKE;
  }
  const option = random.pick([...(state.offers ?? state.roads).keys()]);
  const place = { die: random.pick([...state.hero.dice.keys()]), side: random.pick([0, 1, 2, 3, 4, 5]) };
  const command = { type: 'choose', option, ...(state.offers && faceIn(state.offers[option]) && { place }) };
  return isLegal(state, command) ? command : defaultCommand(state);
}

export function hardy(state, points = 900) {
  return { ...state, hero: { ...state.hero, points, maxPoints: points } };
}

/** Strong enough for a thoughtless player to win all nine fights. */
export function mighty(state) {
  const { hero } = hardy(state, 9000);
  return { ...state, hero: { ...hero, dice: hero.dice.map((die) => [...Array(5).fill('venom'), die[5]]) } };
}

export function* stepsFrom(start, choose = anyCommand) {
  const random = new Random(start.setup.seed, 'test');
  for (let before = start; before.phase !== 'over'; ) {
    const command = choose(before, random);
    const { state: after, events } = advance(before, command);
    if (after === before) throw new Error(`Illegal: ${JSON.stringify(command)}`);
    yield { before, command, after, events };
    before = after;
  }
}
