import type { Card } from './cards';
import type { Puzzle } from './puzzle';
import { SEARCH_LIMITS, type Search } from './search';
import { search } from './solver';

export interface Hint {
  /** How many of the player's cards, from the left, can stay. */
  readonly keep: number;
  /** What follows them. Undefined if those cards already pass. */
  readonly next: Card | undefined;
  readonly cardsToGo: number;
}

/** The search budget for each prefix of the player's program, so that a hopeless one is soon given up. */
const STATES_FOR_A_BEGINNING = 120_000;

/** Continues the longest prefix of the player's program that can still pass within the slots. */
export function* findHint(puzzle: Puzzle, program: readonly Card[], slots: number): Search<Hint | undefined> {
  for (let keep = Math.min(program.length, slots); keep >= 0; keep--) {
    const limits = {
      ...SEARCH_LIMITS,
      cards: slots - keep,
      states: keep === 0 ? SEARCH_LIMITS.states : STATES_FOR_A_BEGINNING,
    };
    const result = yield* search({ ...puzzle, fixed: [...puzzle.fixed, ...program.slice(0, keep)] }, limits);
    if (result.outcome === 'solved') return { keep, next: result.program[0], cardsToGo: result.program.length };
  }
  return undefined;
}
