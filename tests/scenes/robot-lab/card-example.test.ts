import { expect, it } from 'vitest';
import { CARDS } from '../../../src/domain/robot-lab/cards';
import { exampleOf } from '../../../src/scenes/robot-lab/modes/puzzles/card-example';

it('gives no two cards the same example', () => {
  const examples = CARDS.flatMap((card) => exampleOf(card)?.join() ?? []);
  expect(examples.length).toBeGreaterThan(5);
  expect(examples).toEqual([...new Set(examples)]);
});
