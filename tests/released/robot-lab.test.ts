import { expect, it } from 'vitest';
import { codes, endlessPrints, replays } from '../fixtures/robot-lab-v2.json';
import { endlessPrint, openPuzzle, verdictOf } from './current-code';

it.each(codes)('a stored puzzle code still opens: $puzzle.title', ({ code, puzzle }) => {
  expect(openPuzzle(code)).toEqual({ puzzle });
});

it.each(replays)('a stored replay still verifies: $verdict.level', ({ code, verdict }) => {
  expect(verdictOf(code)).toMatchObject({ ok: true, official: true, ...verdict });
});

// tests/stress/endless.test.ts goes on to the later seeds.
it.each([
  ['easy', 30],
  ['normal', 15],
  ['hard', 3],
])('Endless on %s keeps the puzzles of its first %i seeds', (difficulty, count) => {
  const prints = Array.from({ length: count }, (_, index) => endlessPrint(index + 1, difficulty));
  expect(prints).toEqual(endlessPrints[difficulty].split(' ').slice(0, count));
});
