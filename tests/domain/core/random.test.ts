import { expect, it } from 'vitest';
import { hash } from '../../../src/domain/core/hash';
import { Random } from '../../../src/domain/core/random';

const draws = (random) => Array.from({ length: 4 }, () => random.fraction());

it("hashes as FNV-1a's published test values say", () => {
  expect([hash(''), hash('a'), hash('foobar')]).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

it('repeats for one seed and stream, and for no other', () => {
  expect(draws(new Random(7, 'a'))).toEqual(draws(new Random(7, 'a')));
  expect(draws(new Random(7, 'a'))).not.toEqual(draws(new Random(7, 'b')));
  expect(draws(new Random(7, 'a'))).not.toEqual(draws(new Random(7 + 2 ** 32, 'a')));
});
