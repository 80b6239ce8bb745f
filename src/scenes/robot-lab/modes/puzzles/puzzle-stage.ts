// What the canvas needs to know of a puzzle, and that stays the same while it is played.
import { type Puzzle, type PuzzleTest, robotsOf } from '../../../../domain/robot-lab/puzzle';
import { cargoOf, speakersOf, valuesIn } from '../../../../entities/robot-lab/cargo';
import { type CrateScale, crateScale } from '../../../../entities/robot-lab/crate-scale';
import type { FloorNeeds } from '../../../../entities/robot-lab/floor-plan';

export function floorNeedsOf(puzzle: Puzzle): FloorNeeds {
  const { cards, fixed, tests } = puzzle;
  const speakers = speakersOf(puzzle);
  return {
    robots: robotsOf(puzzle),
    capacity: Math.max(3, ...tests.map(({ belt }) => belt.length)),
    hasShelf: [...cards, ...fixed].includes('stash'),
    cargoes: tests.map(({ want }) => cargoOf(want, speakers)),
  };
}

/** It does not depend on the player's row, so that no crate changes its height when a card is laid. */
export function scaleOf({ cards, fixed }: Puzzle, { belt, want }: PuzzleTest): CrateScale {
  const values = [...belt, ...(want.belt ?? []), ...(want.said ?? []).flatMap(valuesIn)];
  return crateScale([...cards, ...fixed].includes('negate') ? [...values, ...values.map((value) => -value)] : values);
}
