import * as v from 'valibot';
import { asChoice, note, record } from '../saves/slot';

/** By room: 1 once the player has been in it, and so has had its opening. */
export const OPENING_SEEN = asChoice(record('robot-lab/room-*/seen', Math.max));

// Both by difficulty.
export const ENDLESS_SOLVED = record('robot-lab/endless/*/solved', Math.max);
export const ENDLESS_AT_PAR = record('robot-lab/endless/*/at-par', Math.max);
/** The stars of the latest Endless puzzles, so that solving one again does not count again. */
export const ENDLESS_RECENT = note('robot-lab/endless/recent', v.array(v.tuple([v.string(), v.number()])));

/** For `endless`, `daily` and `shared`: the puzzle that was worked on last, and its row of cards. */
export const LAST_ROW = asChoice(
  note('robot-lab/*/last-row', v.object({ id: v.string(), title: v.optional(v.string()), row: v.array(v.string()) })),
);

const DraftBelt = v.object({ belt: v.array(v.pipe(v.number(), v.integer())), on: v.array(v.string()) });
/** The puzzle in the maker. */
export const PUZZLE_DRAFT = note(
  'robot-lab/draft',
  v.object({ title: v.string(), belts: v.array(DraftBelt), row: v.array(v.string()), spares: v.array(v.string()) }),
  (own, other) => (own.row.length > 0 ? own : other),
);
