import type { Difficulty } from '../../domain/core/difficulty';

const SPARE_SLOTS = 4;
const MOST_SLOTS = 12;

/** What a difficulty changes in a puzzle. */
export interface Help {
  readonly showsBelt: boolean;
  readonly givesHints: boolean;
  readonly slots: number;
}

export function helpAt(difficulty: Difficulty, par: number): Help {
  const slots = difficulty === 'hard' ? par : Math.max(par, Math.min(MOST_SLOTS, par + SPARE_SLOTS));
  return { showsBelt: difficulty !== 'hard', givesHints: difficulty === 'easy', slots };
}
