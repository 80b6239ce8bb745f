import type { Goal } from '../../badges/goal';

/** A score is within reach for whoever has made this share of it. */
const WITHIN_REACH = 0.7;

/** The highest of these scores that is not beaten yet, and is within reach, or else the mode's own target. */
export function scoreGoal(score: number, others: readonly number[], target?: number): Goal | undefined {
  const near = others.filter((other) => other > score && score >= WITHIN_REACH * other);
  const goal = near.length > 0 ? Math.max(...near) : target;
  return goal === undefined ? undefined : { picture: 'ui/trophy', text: (t) => t('score', { score: goal }) };
}
