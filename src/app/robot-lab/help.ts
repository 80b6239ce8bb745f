import type { Difficulty } from '../../domain/core/difficulty';

const SPARE_SLOTS = 4;
const MOST_SLOTS = 12;

/** What a difficulty changes in a puzzle. */
export interface Help {
  readonly showsBelt: boolean;
  readonly givesHints: boolean;
  /** How many runs must have failed before the first hint is offered. */
  readonly failuresBeforeHints?: number;
  readonly slots: number;
}

export function helpAt(difficulty: Difficulty, par: number): Help {
  const slots = difficulty === 'hard' ? par : Math.max(par, Math.min(MOST_SLOTS, par + SPARE_SLOTS));
  const isHelped = difficulty !== 'hard';
  return { showsBelt: isHelped, givesHints: isHelped, failuresBeforeHints: difficulty === 'normal' ? 2 : 0, slots };
}

export function offersHint({ givesHints, failuresBeforeHints = 0 }: Help, failedRuns: number): boolean {
  return givesHints && failedRuns >= failuresBeforeHints;
}
