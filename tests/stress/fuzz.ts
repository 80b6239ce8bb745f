import { expect } from 'vitest';
import { Random } from '../../src/domain/core/random';
import { SEED } from '../support/stress';

export const LONG = { timeout: 3_600_000 };
/** In processor time, and a hundred times the usual: it catches work that explodes, and not a busy machine. */
const MOST_SECONDS = 5;

/**
 * Gives `check` this many inputs, under the memory cap of vitest.config.ts. It says whether each was taken. Inputs that all
 * fare alike would prove nothing, so it goes on until one is taken and one is not.
 */
export async function fuzz(count, make, check) {
  const random = new Random(SEED, expect.getState().currentTestName.replace(/\d+ /g, ''));
  const outcomes = new Set();
  for (let index = 0; index < count || outcomes.size < 2; index++) {
    if (index > count + 1000) expect.fail(`Every input was ${outcomes.has(true) ? 'taken' : 'refused'}`);
    const input = make(random);
    const before = process.cpuUsage();
    try {
      outcomes.add(await check(input, random));
      expect(process.cpuUsage(before).user / 1e6).toBeLessThan(MOST_SECONDS);
    } catch (error) {
      const shown = JSON.stringify(Buffer.isBuffer(input) ? input.toString('latin1') : input);
      error.message = `${error.message}\nInput ${index}: ${shown?.slice(0, 4000)}`;
      throw error;
    }
  }
}

/** Puts a long run of each mark into a sample, which a careless pattern would take quadratic time over. */
export function expectLinearCost(sample, read) {
  for (const mark of ' \t\n\r`~"\'\\,;:<>[]{}#=-.%1a') {
    const before = process.cpuUsage();
    read(sample.slice(0, 14) + mark.repeat(200_000) + sample.slice(14));
    expect(process.cpuUsage(before).user / 1e6, JSON.stringify(mark)).toBeLessThan(MOST_SECONDS);
  }
}
