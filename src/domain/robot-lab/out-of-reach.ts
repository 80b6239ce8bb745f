import { type Card, ROBOT_NAMES } from './cards';
import { MAGIC_VALUE } from './exceptions';
import type { Puzzle, PuzzleTest, Want } from './puzzle';

const SPEAKERS: readonly (readonly [Card, string])[] = [
  ['speak:r2d2', ','],
  ['speak:c3po', ';'],
];

function canBeSaid(line: string, { belt }: PuzzleTest, cards: readonly Card[]): boolean {
  return SPEAKERS.some(([card, separator]) => {
    const crates = line === '' ? [] : line.split(separator).map(Number);
    const isSpelledSo = crates.every(Number.isInteger) && crates.join(separator) === line;
    return cards.includes(card) && isSpelledSo && crates.length <= belt.length && !crates.includes(MAGIC_VALUE);
  });
}

function startOf({ belt, on = [] }: PuzzleTest): string {
  return `${belt}|${ROBOT_NAMES.filter((robot) => on.includes(robot))}`;
}

function clash(one: Want, other: Want): boolean {
  const differ = (a: unknown, b: unknown): boolean =>
    a !== undefined && b !== undefined && JSON.stringify(a) !== JSON.stringify(b);
  return (
    differ(one.said ?? [], other.said ?? []) ||
    differ(one.belt, other.belt) ||
    ROBOT_NAMES.some((robot) => differ(one.power?.[robot], other.power?.[robot]))
  );
}

/** The field of a wish that plainly no row can grant. Most slips in a written puzzle are of this kind, and need no search. */
export function fieldOutOfReach({ cards, fixed, tests }: Puzzle): string | undefined {
  const all = [...cards, ...fixed];
  for (const [index, test] of tests.entries()) {
    const { said = [], belt = [], power = {} } = test.want;
    const field = `tests[${index}].want`;
    const line = said.findIndex((each) => !canBeSaid(each, test, all));
    if (line >= 0) return `${field}.said[${line}]`;
    if (belt.length > test.belt.length) return `${field}.belt`;
    const stuck = ROBOT_NAMES.find(
      (robot) => power[robot] === !test.on?.includes(robot) && (robot === 'nexus6' || !all.includes(`power:${robot}`)),
    );
    if (stuck) return `${field}.power.${stuck}`;
    if (tests.slice(0, index).some((other) => startOf(other) === startOf(test) && clash(other.want, test.want)))
      return field;
  }
  return undefined;
}
