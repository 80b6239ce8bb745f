import { hash } from '../../src/domain/core/hash';

/** A short stand-in for all that a player sees of a puzzle. */
export function printOf({ cards, fixed, par, tests }) {
  const deliveries = tests.map(({ belt, on, want }) => [
    belt,
    on,
    want.said,
    want.belt,
    want.power?.r2d2,
    want.power?.c3po,
  ]);
  return hash(JSON.stringify([cards, fixed, par, deliveries])).toString(36);
}
