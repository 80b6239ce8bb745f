import { describe, expect, it } from 'vitest';
import duels from '../fixtures/released-v1/replays-dice-duel.json';
import limits from '../fixtures/released-v1/replays-limits.json';
import pacman from '../fixtures/released-v1/replays-pacman.json';
import puzzles from '../fixtures/released-v1/replays-robot-lab.json';
import trains from '../fixtures/trains-v1.json';
import { recordedAgain, statesOf, verdictOf } from './current-code';
import { checkpointsOf } from './digest';

describe('a released replay plays as it did', () => {
  for (const { name, code, verdict, every, hashes } of [...pacman, ...duels, ...puzzles, ...trains]) {
    it(name, () => {
      const expected = hashes.split(' ');
      let passed = 0;
      for (const hash of checkpointsOf(statesOf(code), every)) {
        expect(hash, `first differs in steps ${passed * every} to ${(passed + 1) * every - 1}`).toBe(expected[passed]);
        passed++;
      }
      expect(passed).toBe(expected.length);
      expect(verdictOf(code)).toEqual(verdict);
    });
  }
});

// The new code may differ from the old. The longer rounds would add time and nothing else.
describe('a short round that is recorded again gets the same verdict', () => {
  for (const { name, code, verdict } of [...pacman, ...duels, ...puzzles, ...limits]) {
    if (verdict.ok && verdict.ticks < 1000) it(name, () => expect(verdictOf(recordedAgain(code))).toEqual(verdict));
  }
});

describe('a replay at the edge of the format is taken or refused as it was', () => {
  for (const { name, code, verdict } of limits) it(name, () => expect(verdictOf(code)).toEqual(verdict));
});
