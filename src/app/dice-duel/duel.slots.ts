import * as v from 'valibot';
import { DICE, isDiceCount } from '../../domain/dice-duel/dice-count';
import { MAX_NAME_LENGTH } from '../../domain/dice-duel/names';
import { note, record } from '../saves/slot';

const Name = v.fallback(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), '');

export const LINEUP = note(
  'dice-duel/lineup',
  v.looseObject({
    players: v.fallback(v.picklist([1, 2]), 1),
    /** As typed; an empty one stands for the default. */
    names: v.fallback(v.tuple([Name, Name]), ['', '']),
    dice: v.fallback(v.pipe(v.number(), v.check(isDiceCount)), DICE.usual),
    hasCoach: v.fallback(v.boolean(), false),
    /** The modes whose first game has been played to its end. */
    taught: v.fallback(v.array(v.string()), []),
  }),
);

/** By tally. */
export const WINS = record('dice-duel/*/wins', Math.max);
export const LOSSES = record('dice-duel/*/losses', Math.max);
