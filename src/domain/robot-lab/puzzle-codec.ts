// A puzzle as bytes, for share codes and replays. Codes that people hold depend on it: change nothing here, and add a
// version instead.
import { type Codec, converted, ensure, fields, listOf, oneOf, text, whole } from '../core/codec';
import type { Card, RobotName } from './cards';
import type { Puzzle, PuzzleTest, Want } from './puzzle';

const CARD = oneOf<Card>({
  0: 'power:r2d2',
  1: 'think:r2d2',
  2: 'speak:r2d2',
  3: 'power:c3po',
  4: 'think:c3po',
  5: 'speak:c3po',
  6: 'power:nexus6',
  7: 'think:nexus6',
  8: 'speak:nexus6',
  9: 'increment',
  10: 'decrement',
  11: 'negate',
  12: 'flip',
  13: 'roll',
  14: 'drop',
  15: 'stash',
  16: 'fetch',
  17: 'catch:magic',
  18: 'catch:off',
  19: 'mark',
  20: 'if:magic',
  21: 'if:plain',
  22: 'if:odd',
  23: 'if:larger',
  24: 'if:belt',
  25: 'if:shelf',
  26: 'if:jumbled',
  27: 'again:magic',
  28: 'again:plain',
  29: 'again:odd',
  30: 'again:larger',
  31: 'again:belt',
  32: 'again:shelf',
  33: 'again:jumbled',
});

export const ROW: Codec<readonly Card[]> = listOf(CARD, 0, 32);

export function optional<T>(codec: Codec<T>): Codec<T | undefined> {
  return converted(
    listOf(codec, 0, 1),
    (value: T | undefined) => (value === undefined ? [] : [value]),
    ([value]) => value,
  );
}

const VALUE = converted(
  whole(0, 2_000_000),
  (value: number) => {
    ensure(Number.isInteger(value));
    return value < 0 ? -2 * value - 1 : 2 * value;
  },
  (stored) => (stored % 2 === 1 ? -(stored + 1) / 2 : stored / 2),
);
const BELT = listOf(VALUE, 0, 32);
const SWITCH = optional(oneOf({ 0: false, 1: true }));

function distinct<T>(codec: Codec<readonly T[]>): Codec<readonly T[]> {
  const once = (values: readonly T[]): readonly T[] => [...new Set(values)];
  return converted(codec, once, once);
}

const TEST = fields<PuzzleTest>({
  belt: BELT,
  on: optional(distinct(listOf(oneOf<RobotName>({ 0: 'r2d2', 1: 'c3po' }), 0, 2))),
  want: fields<Want>({
    said: optional(listOf(text(400), 0, 200)),
    belt: optional(BELT),
    power: optional(fields<NonNullable<Want['power']>>({ r2d2: SWITCH, c3po: SWITCH, nexus6: SWITCH })),
  }),
});

export const PUZZLE_FIELDS: { readonly [Name in keyof Puzzle]: Codec<Puzzle[Name]> } = {
  cards: distinct(listOf(CARD, 1, 34)),
  fixed: listOf(CARD, 0, 16),
  tests: listOf(TEST, 1, 16),
};
