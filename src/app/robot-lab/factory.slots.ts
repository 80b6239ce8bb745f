import * as v from 'valibot';
import { RecordValue } from '../saves/save-format';
import { asChoice, note, record } from '../saves/slot';

/** By room: 1 once the player has been in it, and so has had its opening. */
export const OPENING_SEEN = asChoice(record('robot-lab/room-*/seen', Math.max));

/**
 * By difficulty: how many puzzles each visit has solved, and how many at par. A visit's counts only grow, so of two
 * copies the larger is the right one, and two saves add up with nothing counted twice.
 */
export const ENDLESS_COUNTS = note(
  'robot-lab/endless/*/counts',
  v.record(v.string(), v.tuple([RecordValue, RecordValue])),
  (own, other) => {
    const merged = { ...other };
    for (const [visit, [solved, atPar]] of Object.entries(own))
      merged[visit] = [Math.max(solved, other[visit]?.[0] ?? 0), Math.max(atPar, other[visit]?.[1] ?? 0)];
    return merged;
  },
);

/** The stars of the latest Endless puzzles, so that solving one again does not count again. */
export const ENDLESS_RECENT = note('robot-lab/endless/recent', v.array(v.tuple([v.string(), v.number()])));

/** The cards that Endless has explained. */
export const CARDS_EXPLAINED = asChoice(
  note('robot-lab/endless/explained', v.array(v.string()), (own, other) => [...new Set([...own, ...other])]),
);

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
