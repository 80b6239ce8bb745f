// How Quest's bots play a turn. They see what a player sees, and never the streams of chance.
import { Random } from '../../src/domain/core/random';
import { Clash } from '../../src/domain/dice-duel/quest/clash';
import { idsOf } from '../../src/domain/dice-duel/quest/content/entry';
import { FACES } from '../../src/domain/dice-duel/quest/content/faces';
import {
  canReroll,
  crackCount,
  crackLimit,
  cracksOn,
  facesOf,
  forgiverOf,
  fumbleChance,
} from '../../src/domain/dice-duel/quest/dice';
import { suggestedRerolls } from '../../src/domain/dice-duel/quest/hints';
import { type FightState, SIDES } from '../../src/domain/dice-duel/quest/state';

/** Gives the dice to reroll. With none, the bot strikes. */
export type Fighter = (state: FightState) => readonly number[];

export const neverRerolls: Fighter = () => [];

/** Rerolls blanks and spare shields, and stops one crack short of a fumble. */
export const ruleOfThumb: Fighter = (state) =>
  crackCount(state) >= crackLimit(state) - 1 ? [] : suggestedRerolls(state);

/** Trial rolls of up to seven dice, in which every die shows every side equally often. */
const TRIALS = 18;
const TRIAL_SIDES = Array.from({ length: 7 }, (_, die) =>
  new Random(die, 'trials').shuffled(Array.from({ length: TRIALS }, (_, trial) => trial % SIDES)),
);

/** Their sum stands for a handful of faces in any order. */
const KEY_CHANCE = new Random(1, 'keys');
const FACE_KEYS = Object.fromEntries(idsOf(FACES).map((face) => [face, Math.floor(KEY_CHANCE.fraction() * 2 ** 27)]));

/** What a whole foe costs, in the hero's points. It sets how much harm is worth taking to deal some. */
const FOE_COST = 9;

function worthOf({ points, poison, kept, maxPoints, spent }: Clash): number {
  if (!points.hero) return -30;
  // The last points are the dearest.
  const own = points.hero - 6 / (points.hero + 1) - (spent ? 12 : 0);
  if (!points.foe) return own + 1;
  const turnsLeft = 0.5 + (3.5 * points.foe) / maxPoints.foe;
  const toDeal = Math.max(0, points.foe + kept.foe - poison.foe * turnsLeft);
  return own + 0.5 * kept.hero - poison.hero * turnsLeft - (FOE_COST * toDeal) / Math.max(14, maxPoints.foe);
}

/**
 * Looks one reroll ahead. It ranks the dice by what rerolling each alone would gain, which is exact, and then tries the
 * best two, the best three and so on with trial rolls and the exact chance of a fumble.
 */
export const looksAhead: Fighter = (state) => {
  const { dice, rerolls, stolen } = state.fight;
  const free = [...dice.keys()].filter((die) => canReroll(state, die).ok);
  if (free.length === 0) return [];
  const [clash, shown] = [new Clash(state), facesOf(state.fight)];
  const now = worthOf(clash.play(shown, rerolls, false));
  if (!clash.points.foe && clash.points.hero >= state.hero.points) return [];
  const fumbled = worthOf(clash.play(shown, rerolls + 1, true));
  const limit = forgiverOf(state) ? Infinity : crackLimit(state);
  const cracks = dice.map((die) => die.map((face) => cracksOn(state, face)));
  const cracksShown = state.fight.sides.map((side, die) => (stolen.includes(die) ? 0 : cracks[die][side]));
  const cracksNow = cracksShown.reduce((sum, count) => sum + count, 0);

  // Most trials differ only in the order of their faces, which matters to a mirror alone.
  const keys = dice.map((die) => die.map((face) => FACE_KEYS[face]));
  const keysShown = state.fight.sides.map((side, die) => keys[die][side]);
  const keyNow = keysShown.reduce((sum, key) => sum + key, 0);
  const known = new Map<number, number>();

  function expected(picked: readonly number[]): number {
    const faces = [...shown];
    let sum = 0;
    let safe = 0;
    const trials = picked.length === 1 ? SIDES : TRIALS;
    for (let trial = 0; trial < trials; trial++) {
      let count = cracksNow;
      let key = keyNow;
      for (const die of picked) {
        const side = picked.length === 1 ? trial : TRIAL_SIDES[die][trial];
        faces[die] = dice[die][side];
        count += cracks[die][side] - cracksShown[die];
        key += keys[die][side] - keysShown[die];
      }
      if (count >= limit) continue;
      let worth = known.get(key);
      if (worth === undefined) {
        worth = worthOf(clash.play(faces, rerolls + 1, false));
        if (!faces.includes('mirror')) known.set(key, worth);
      }
      sum += worth;
      safe++;
    }
    const isExact = picked.length === 1 || limit === Infinity;
    const risk = isExact ? 1 - safe / trials : fumbleChance(state, picked);
    return safe ? risk * fumbled + ((1 - risk) * sum) / safe : fumbled;
  }

  const ranked = free.map((die) => ({ picked: [die], worth: expected([die]) })).sort((a, b) => b.worth - a.worth);
  let best = ranked[0];
  for (let count = 2; count <= ranked.length; count++) {
    const picked = ranked.slice(0, count).flatMap((single) => single.picked);
    const worth = expected(picked);
    if (worth > best.worth) best = { picked, worth };
    else if (count > best.picked.length + 1) break;
  }
  // A reroll has to be worth the bother.
  return best.worth > now + 0.05 ? best.picked : [];
};
