import type { Work } from '../core/work';
import type { Card } from './cards';
import type { Puzzle, SharedPuzzle } from './puzzle';
import { addWay, type Ways } from './search';
import { searchAll } from './solver';

/** `place` counts the player's own cards, from 0. A card is inserted before the one that is there. */
export type Edit =
  | { readonly type: 'insert' | 'replace'; readonly place: number; readonly card: Card }
  | { readonly type: 'remove'; readonly place: number };

export interface EditHint {
  /** Undefined if the row is a par solution already. */
  readonly edit: Edit | undefined;
  /** This one included. */
  readonly editsToGo: number;
}

/** Only a puzzle's first hint has to search. */
const knownWays = new WeakMap<Puzzle, Ways | undefined>();

/** One edit towards the par solution that is the fewest edits away. Undefined if no solution is known. */
export function* findEdit(puzzle: SharedPuzzle, row: readonly Card[]): Work<EditHint | undefined> {
  if (!knownWays.has(puzzle))
    knownWays.set(puzzle, (yield* searchAll(puzzle)) ?? (puzzle.solution && addWay(new Map(), puzzle.solution)));
  const ways = knownWays.get(puzzle);
  if (!ways) return undefined;
  const plans = new Map<Ways, readonly Plan[]>();
  yield* plan(ways, row, plans);
  const edits: Edit[] = [];
  for (let rest = plans.get(ways)?.[0]; rest?.edit; rest = rest.later) edits.push(rest.edit);
  // A row that has to lose a card may be full, so that goes first.
  const edit = (edits[0]?.type === 'insert' && edits.find(({ type }) => type === 'remove')) || edits[0];
  return { edit, editsToGo: edits.length };
}

/** A list of edits, from left to right. */
interface Plan {
  readonly length: number;
  readonly edit?: Edit;
  readonly later?: Plan;
}

const DONE: Plan = { length: 0 };
const WAYS_BETWEEN_PAUSES = 64;

/** Edit distance to many rows at once: for each place, the shortest plan that turns the rest of the row into one of `ways`. */
function* plan(ways: Ways, row: readonly Card[], plans: Map<Ways, readonly Plan[]>): Work<void> {
  for (const next of ways.values()) if (!plans.has(next)) yield* plan(next, row, plans);
  const best: Plan[] = [];
  for (let place = row.length; place >= 0; place--) {
    const consider = (later: Plan | undefined, edit?: Edit): void => {
      const option = later && edit ? { length: later.length + 1, edit, later } : later;
      if (option && option.length < (best[place]?.length ?? Infinity)) best[place] = option;
    };
    if (ways.size === 0 && place === row.length) consider(DONE);
    for (const [card, next] of ways) if (card === row[place]) consider(plans.get(next)?.[place + 1]);
    for (const [card, next] of ways) consider(plans.get(next)?.[place], { type: 'insert', place, card });
    consider(best[place + 1], { type: 'remove', place });
    for (const [card, next] of ways) consider(plans.get(next)?.[place + 1], { type: 'replace', place, card });
  }
  if (plans.set(ways, best).size % WAYS_BETWEEN_PAUSES === 0) yield;
}
