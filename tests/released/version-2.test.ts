import { expect, it } from 'vitest';
import { mazes, replays } from '../fixtures/formats-v2.json';
import { levelTextOf, verdictOf } from './current-code';

it.each(mazes)('a version 2 code, its Tiled map and its text open alike: $name', ({ text, code, tiled }) => {
  expect(code).toMatch(/^maze2-/);
  expect([code, tiled, text].map(levelTextOf)).toEqual([text, text, text]);
});

it.each(replays)('a version 2 run verifies: $result.mode', ({ code, result }) => {
  expect(verdictOf(code)).toMatchObject({ ok: true, ...result });
});
