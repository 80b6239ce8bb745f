import { expect, it } from 'vitest';
import { content, replays } from '../fixtures/quest-edition-1.json';
import { verdictOf } from './current-code';
import { checkpointsIn, contentDigest } from './quest-digests';

it("no number of Quest's first edition has changed", () => {
  expect(contentDigest(1), 'Put new numbers into a new edition: see docs/quest-code.md').toBe(content);
});

it.each(replays)('a run of the first edition goes as it did: $name', ({ code, outcome, score, checkpoints }) => {
  expect(checkpointsIn(code)).toBe(checkpoints);
  expect(verdictOf(code)).toMatchObject({ ok: true, outcome, score });
});
