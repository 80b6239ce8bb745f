import type { Condition } from './cards';
import { MAGIC_VALUE } from './exceptions';

interface Crates {
  readonly belt: readonly number[];
  readonly shelf: readonly number[];
}

/** A question about the last crate never holds on an empty belt. */
const aboutLast =
  (ask: (last: number, first: number) => boolean) =>
  ({ belt }: Crates): boolean => {
    const [first, last] = [belt[0], belt.at(-1)];
    return first !== undefined && last !== undefined && ask(last, first);
  };

const QUESTIONS: Readonly<Record<Condition, (crates: Crates) => boolean>> = {
  magic: aboutLast((last) => last === MAGIC_VALUE),
  plain: aboutLast((last) => last !== MAGIC_VALUE),
  odd: aboutLast((last) => last % 2 !== 0),
  larger: aboutLast((last, first) => last > first),
  belt: ({ belt }) => belt.length > 0,
  shelf: ({ shelf }) => shelf.length > 0,
  jumbled: ({ belt }) => belt.some((value, index) => value < (belt[index - 1] ?? value)),
};

export function holds(condition: Condition, crates: Crates): boolean {
  return QUESTIONS[condition](crates);
}
