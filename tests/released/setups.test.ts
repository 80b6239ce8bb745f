// A replay is official only while these numbers hold. `toMatchObject` lets a later version add fields.
import { describe, expect, it } from 'vitest';
import setups from '../fixtures/released-v1/setups.json';
import { arcadeNumbers, defaults, levelTable, slotsFor, timeTrialNumbers } from './current-code';

describe('the official setup holds', () => {
  for (const { difficulty, timeTrial, arcade, slotsByPar } of setups.difficulties) {
    it(`for Time Trial on ${difficulty}`, () => expect(timeTrialNumbers(difficulty)).toMatchObject(timeTrial));
    it(`for Arcade on ${difficulty}`, () => expect(arcadeNumbers(difficulty)).toMatchObject(arcade));
    it(`for RobotLab on ${difficulty}`, () =>
      expect(slotsByPar.map((_, index) => slotsFor(difficulty, index + 1))).toEqual(slotsByPar));
  }

  it('where a player chooses nothing', () => expect(defaults()).toMatchObject(setups.defaults));

  for (const { level, table } of setups.levels)
    it(`for level ${level} of Arcade`, () => expect(levelTable(level)).toMatchObject(table));
});
