import { type Card, isAgain, orderOf } from './cards';

const OPPOSITES: Partial<Record<Card, Card>> = {
  increment: 'decrement',
  decrement: 'increment',
  negate: 'negate',
  flip: 'flip',
};

/**
 * Whether a row with these two side by side does, on every belt, no more than a shorter row. That is so only where no If
 * stands before the first.
 */
export function isWasted(first: Card, second: Card): boolean {
  const { action } = orderOf(first);
  if (action === 'if') return second === 'mark';
  // A loop around nothing either never starts or never ends.
  if (action === 'mark') return second === 'mark' || isAgain(second);
  if (['power', 'think', 'catch', 'again'].includes(action)) return second === first;
  return OPPOSITES[first] === second;
}
