import * as v from 'valibot';
import { DICE, isDiceCount } from '../../domain/dice-duel/dice-count';
import { MAX_NAME_LENGTH } from '../../domain/dice-duel/names';
import { RecordValue } from '../saves/save-format';
import { asChoice, note, record } from '../saves/slot';

const Name = v.fallback(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), '');

export const LINEUP = asChoice(
  note(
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
    // Whatever the player has set stays, and the other save fills in the rest.
    (own, other) => ({
      ...own,
      players: own.players === 1 ? other.players : own.players,
      names: [own.names[0] || other.names[0], own.names[1] || other.names[1]] satisfies [string, string],
      dice: own.dice === DICE.usual ? other.dice : own.dice,
      hasCoach: own.hasCoach || other.hasCoach,
      taught: [...new Set([...own.taught, ...other.taught])],
    }),
  ),
);

/** By tally. */
export const WINS = record('dice-duel/*/wins', Math.max);
export const LOSSES = record('dice-duel/*/losses', Math.max);

/** The wins and losses of each visit, so that two saves can be added up with no game counted twice. */
export const TALLY_PARTS = note('dice-duel/*/parts', v.record(v.string(), v.tuple([RecordValue, RecordValue])));
