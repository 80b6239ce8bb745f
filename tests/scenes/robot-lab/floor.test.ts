import { expect, it } from 'vitest';
import { PUZZLES } from '../../../src/app/robot-lab/campaign';
import { startingState } from '../../../src/domain/robot-lab/lab';
import { cargoOf, firstDifference, rowDuring } from '../../../src/entities/robot-lab/cargo';
import { crateScale } from '../../../src/entities/robot-lab/crate-scale';
import { planFloor, rowsOf, WIDTH } from '../../../src/entities/robot-lab/floor-plan';
import { floorNeedsOf } from '../../../src/scenes/robot-lab/modes/puzzles/puzzle-stage';

it('makes a larger value a taller crate, and keeps neighbours apart', () => {
  const scale = crateScale([76, 41, 40, 42, 43]);
  const levels = Array.from({ length: 200 }, (_, index) => scale(index - 100));
  expect(levels.every((level, index) => level > (levels[index - 1] ?? 0) && level < 1)).toBe(true);
  expect(scale(42) - scale(41)).toBeGreaterThan(0.1);
  expect([crateScale([])(0), crateScale([7, 7])(7)]).toEqual([0.5, 0.5]);
});

it('loads the truck with lines, silence, crates and lamps', () => {
  expect(cargoOf({ said: ['1;-2'], belt: [], power: { c3po: false } }, ['r2d2', 'c3po'])).toMatchObject([
    { kind: 'line', robot: 'c3po', values: [1, -2] },
    { kind: 'belt', values: [] },
    { kind: 'lamp', robot: 'c3po', isOn: false },
  ]);
  expect([cargoOf({}, ['r2d2']), cargoOf({}, [])]).toEqual([[{ kind: 'silence' }], []]);
});

it.each([
  [['1,2,4'], { said: ['1,2,3'] }, { kind: 'line', place: 0, index: 2 }],
  [['1;2'], { said: ['1,2'] }, { kind: 'speaker', place: 0 }],
  [['1'], { said: ['1', '2'] }, { kind: 'unsaid', place: 1 }],
  [['1'], {}, { kind: 'extra-line', place: 0 }],
  [[], { belt: [5] }, { kind: 'belt', index: 1 }],
  [[], { power: { c3po: true } }, { kind: 'lamp', robot: 'c3po' }],
  [[], { belt: [5, 6] }, undefined],
])('finds the first difference between %j and %j', (said, want, difference) => {
  expect(firstDifference({ ...startingState([5, 6]), said }, want)).toEqual(difference);
});

/** The floor that is left at 640x360, 390x844 and 1280x720 with the largest text. */
const FLOORS = [
  [608, 118],
  [366, 240],
  [1240, 230],
];

function partsOf({ robots, belt, air, shelf, decks, truck, unit }) {
  return [...robots, belt, air, ...decks, shelf ?? belt, { ...truck.box, width: truck.box.width + WIDTH.cab * unit }];
}

it.each(FLOORS)(
  'fits every puzzle on a floor of %i by %i, with crates wide enough for their numbers',
  (width, height) => {
    for (const puzzle of PUZZLES) {
      const needs = floorNeedsOf(puzzle);
      const plan = planFloor(needs, { x: 0, y: 0, width, height }, 16);
      const { box, rowWidth, rowHeight } = plan.truck;
      const outside = partsOf(plan).filter(
        (part) => Math.min(part.x, part.y, width - part.x - part.width, height - part.y - part.height) < -1,
      );
      expect(outside, puzzle.id).toEqual([]);
      expect(plan.truck.tallest, puzzle.id).toBe(plan.belt.height);
      expect(plan.unit, puzzle.id).toBeGreaterThanOrEqual(18);
      for (const cargo of needs.cargoes) expect(rowsOf(cargo, rowWidth).length * rowHeight).toBeLessThan(box.height);
    }
  },
);

it('finds room for the largest puzzle that a file may hold', () => {
  const belt = Array.from({ length: 32 }, (_, index) => index);
  const want = { belt, said: Array(8).fill(belt.join()), power: { r2d2: true } };
  const needs = floorNeedsOf({ cards: ['speak:r2d2', 'stash'], fixed: [], tests: [{ belt, want }] });
  const plan = planFloor(needs, { x: 0, y: 0, width: 1240, height: 330 }, 16);
  for (const part of partsOf(plan))
    expect(Math.min(part.x, part.y, part.height, 1240 - part.x - part.width)).toBeGreaterThan(-1);
});

it('fills the truck crate by crate', () => {
  expect([0, 0.5, 1].map((share) => rowDuring([], [1, 2, 3, 4], share))).toEqual([[], [1, 2], [1, 2, 3, 4]]);
  expect(rowDuring([4, 3, 2, 1], [1, 2, 3, 4], 0.3)).toEqual([1, 3, 2, 1]);
});
