import * as v from 'valibot';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { note } from '../saves/slot';

/** What giving a round up costs. A game adds the fields that it needs to count it. */
const Stake = v.looseObject({
  /** `nothing`: the work is kept anyway. `round`: only the round is gone. */
  kind: v.picklist(['nothing', 'round', 'loss', 'score']),
  score: v.optional(v.number()),
});

/** Rounds that are not over, by an id of their own. */
export const UNFINISHED = note(
  'rounds/unfinished/*',
  v.looseObject({
    game: v.string(),
    mode: v.string(),
    difficulty: v.picklist(DIFFICULTIES),
    level: v.number(),
    daily: v.optional(v.string()),
    /** Its setup and its commands so far, in the format of the mode's replays. */
    code: v.string(),
    /** What the mode's screens need beyond that, such as the run to beat. */
    extra: v.optional(v.unknown()),
    stake: Stake,
    /** The visit that played it last, and when. */
    visit: v.string(),
    atMs: v.number(),
  }),
  (own, other) => (other.atMs > own.atMs ? other : own),
);

/** The ids of the latest rounds that have ended, so that an older copy of the save brings none of them back. */
export const ENDED = note('rounds/ended', v.array(v.string()), (own, other) =>
  [...new Set([...own, ...other])].sort().slice(-100),
);
