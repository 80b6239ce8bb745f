import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  C3PO,
  Nexus6,
  R2D2,
  RobotException,
  RobotFactory,
  RobotIllegalStateException,
  RobotMagicValueException,
  RobotType,
} from '../../../src/exports/robot-lab';

const harmless = fc.array(
  fc.oneof(fc.integer({ min: -5, max: 50 }), fc.integer()).filter((value) => value !== 42),
  { maxLength: 12 },
);
const with42 = fc.tuple(harmless, fc.nat()).map(([values, at]) => values.toSpliced(at % (values.length + 1), 0, 42));

function robotOf(type, isOn) {
  const robot = type === 'Nexus6' ? Nexus6.getInstance() : new RobotFactory().create(type, 'Robbie');
  if (isOn) robot.triggerPowerSwitch();
  return robot;
}

function expectCrash(robot, numbers, Kind) {
  for (const instruction of ['think', 'speak']) {
    const earlier = robot.getLastException();
    expect(() => robot[instruction](numbers)).toThrow(Kind);
    const exception = robot.getLastException();
    expect(exception).not.toBe(earlier);
    expect(exception).toBeInstanceOf(RobotException);
    expect(exception).toMatchObject({ name: Kind.name, robotName: robot.getName() });
  }
}

describe.each([
  [RobotType.R2D2, ',', (a, b) => a - b],
  [RobotType.C3PO, ';', (a, b) => b - a],
])('%s, switched on', (type, separator, order) => {
  it('thinks a sorted permutation, by the swaps that it reports, and leaves the array alone', () => {
    const property = fc.property(harmless, (numbers) => {
      const replayed = [...numbers];
      const sorted = robotOf(type, true).think(Object.freeze(numbers), ({ type: step, left, right }) => {
        if (step === 'swap') [replayed[left], replayed[right]] = [replayed[right], replayed[left]];
      });
      expect(sorted).toEqual(numbers.toSorted(order));
      expect(replayed).toEqual(sorted);
    });
    fc.assert(property);
  });

  it('never sorts when it speaks', () => {
    fc.assert(
      fc.property(harmless, (numbers) => {
        expect(robotOf(type, true).speak(numbers)).toBe(numbers.join(separator));
      }),
    );
  });

  it('throws for a 42 at any position', () => {
    fc.assert(fc.property(with42, (numbers) => expectCrash(robotOf(type, true), numbers, RobotMagicValueException)));
  });

  it.each([[[1.5]], [['1']], [[Number.NaN]], [Array(2)], ['12'], [undefined]])(
    'throws a TypeError for %j',
    (numbers) => {
      const robot = robotOf(type, true);
      expect(() => robot.think(numbers)).toThrow(TypeError);
      expect(() => robot.speak(numbers)).toThrow(TypeError);
      expect(robot.getLastException()).toBeNull();
    },
  );

  it('never clears its last exception', () => {
    const robot = robotOf(type, true);
    expect(() => robot.speak([42])).toThrow();
    expect([robot.speak([]), robot.think([])]).toEqual(['', []]);
    expect(robot.getLastException()).toBeInstanceOf(RobotMagicValueException);
  });
});

it.each([
  ['R2D2', false],
  ['C3PO', false],
  ['Nexus6', false],
  ['Nexus6', true],
])('%s (switch pressed: %s) is off, which is checked before 42', (type, isOn) => {
  expect(robotOf(type, isOn).isPowerOn()).toBe(false);
  fc.assert(
    fc.property(fc.oneof(harmless, with42), (numbers) =>
      expectCrash(robotOf(type, isOn), numbers, RobotIllegalStateException),
    ),
  );
});

it.each([
  ['R2D2', 'c01 c12 s01 c12 s12'],
  ['C3PO', 'c01 c12 s12 c01'],
])('%s sorts by its own algorithm', (type, story) => {
  const steps = [];
  robotOf(type, true).think([3, 1, 2], (step) => steps.push(`${step.type[0]}${step.left}${step.right}`));
  expect(steps.join(' ')).toBe(story);
});

it('a factory gives out each id of a range once, and then refuses', () => {
  const factory = new RobotFactory();
  const ids = new Set(Array.from({ length: 10_000 }, () => factory.create(RobotType.C3PO, 'x').getId()));
  expect([ids.size, Math.min(...ids), Math.max(...ids)]).toEqual([10_000, 10_000, 19_999]);
  expect(() => factory.create(RobotType.C3PO, 'x')).toThrow(RangeError);
  expect(factory.create(RobotType.R2D2, 'x')).toBeInstanceOf(R2D2);
  expect(() => factory.create('toString', 'x')).toThrow(TypeError);
  expect(() => new C3PO(5, 'x')).toThrow(RangeError);
});

it('there is one Nexus6', () => {
  const pris = Nexus6.getInstance();
  expect(pris).toBe(Nexus6.getInstance());
  expect([pris.getName(), pris.getId()]).toEqual(['Pris', 19_281_982]);
  expect(() => new Nexus6()).toThrow(TypeError);
});
