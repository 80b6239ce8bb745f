import { describe, expect, it } from 'vitest';
import {
  fields,
  listOf,
  oneOf,
  pack,
  packOldest,
  text,
  unpack,
  whole,
  withFrozen,
} from '../../../src/domain/core/codec';

const COLOUR = oneOf({ 0: 'red', 2: 'green', 7: 'blue' });
const FROZEN = withFrozen(fields({ lives: whole(1, 9) }), { ghosts: { shyness: 8 } });

it.each([
  ['a number below its range', whole(2, 9), 1],
  ['a number above its range', whole(2, 9), 10],
  ['a fraction', whole(2, 9), 2.5],
  ['NaN', whole(2, 9), Number.NaN],
  ['an unknown choice', COLOUR, 'pink'],
  ['too short a list', listOf(COLOUR, 1, 2), []],
  ['too long a list', listOf(COLOUR, 1, 2), ['red', 'red', 'red']],
  ['a bad item in a list', listOf(COLOUR, 1, 2), ['pink']],
  ['a missing field', fields({ lives: whole(0, 9) }), {}],
  ['a text of too many bytes', text(3), 'äö'],
  ['another value than the frozen one', FROZEN, { lives: 3, ghosts: { shyness: 9 } }],
])('writing %s throws', (_, codec, value) => {
  expect(() => pack(codec, value)).toThrow(RangeError);
});

describe('a choice', () => {
  it('is stored under its id, whatever is added around it', () => {
    const later = oneOf({ 0: 'red', 1: 'pink', 2: 'green', 7: 'blue', 8: 'grey' });
    for (const codec of [COLOUR, later]) {
      expect(['red', 'green', 'blue'].map((colour) => [...pack(codec, colour)])).toEqual([[0], [2], [7]]);
      expect(unpack(codec, Uint8Array.of(2))).toBe('green');
    }
  });

  it.each([1, 8])('is not read from the unused id %i', (id) => {
    expect(() => unpack(COLOUR, Uint8Array.of(id))).toThrow(RangeError);
  });
});

it('frozen values take no room, and are read back', () => {
  const value = { lives: 3, ghosts: { shyness: 8 } };
  expect([...pack(FROZEN, value)]).toEqual([3]);
  expect(unpack(FROZEN, Uint8Array.of(3))).toEqual(value);
});

it('takes the oldest version that can hold a value, and throws if none can', () => {
  const versions = { 2: whole(0, 99), 1: whole(0, 9) };
  expect([9, 10].map((value) => packOldest(versions, value).version)).toEqual([1, 2]);
  expect(() => packOldest(versions, 100)).toThrow(RangeError);
});
