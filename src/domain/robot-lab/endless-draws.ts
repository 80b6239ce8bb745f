// Endless's draws of rows and belts. A seed keeps its puzzle for good, so nothing here may change.
import type { Random } from '../core/random';
import { CARDS, type Card, orderOf, type RobotName } from './cards';
import type { Start } from './deliveries';
import { type Belts, type Piece, type Style, SUMS } from './endless-styles';
import { MAGIC_VALUE } from './exceptions';

export function drawOne<T>(random: Random, choices: readonly T[]): T {
  const choice = random.pick(choices);
  if (choice === undefined) throw new RangeError('There is nothing to draw from');
  return choice;
}

const upTo = (random: Random, most: number): number => Math.floor(random.fraction() * (most + 1));

const MOST_KINDS = 6;
const CHANCE_BY_HOLES = [0.02, 0.1, 0.5];

/** A row of `length` cards around one of the style's cores, or undefined if this draw has come to nothing. */
export function drawRow(random: Random, style: Style, length: number): Card[] | undefined {
  const pieces: Piece[] = [...drawOne(random, style.cores)];
  // A loop at the very start needs no Mark, which makes room for one more card.
  const sizeOf = (): number => pieces.length - (pieces[0] === 'mark' ? 1 : 0);
  while (sizeOf() < length) pieces.splice(upTo(random, 2) === 0 ? 0 : pieces.length, 0, '_');
  if (sizeOf() > length) return undefined;
  // A row that is nearly all core would come up again and again.
  const holes = pieces.filter((piece) => piece === '_').length;
  if (random.fraction() >= (CHANCE_BY_HOLES[holes] ?? 1)) return undefined;
  // Few kinds of card, each used in several ways, make a better puzzle than one of each.
  const others = random.shuffled(style.others).slice(0, 4);
  return pieces.slice(-length).map((piece) => (piece === '_' ? drawOne(random, others) : piece));
}

/** This bounds the search. Sums beside a shelf make many times more states, so a long row then gets fewer kinds. */
function isTooWide(cards: ReadonlySet<Card>, length: number): boolean {
  const sums = SUMS.filter((card) => cards.has(card)).length;
  return cards.size + (length > 6 && cards.has('stash') ? sums : 0) > MOST_KINDS;
}

/** The row's cards, and up to two that it does not need. Undefined if the row alone has too many kinds. */
export function drawCards(random: Random, style: Style, row: readonly Card[]): Card[] | undefined {
  let cards = new Set(row);
  if (isTooWide(cards, row.length)) return undefined;
  const most = cards.size + 2;
  for (const card of random.shuffled(style.others)) {
    const wider = new Set(cards).add(card);
    if (wider.size <= most && !isTooWide(wider, row.length) && (card !== 'fetch' || cards.has('stash'))) cards = wider;
  }
  return [...cards];
}

export function inUsualOrder(cards: readonly Card[]): Card[] {
  return CARDS.filter((card) => cards.includes(card));
}

export function withRobotsSwapped(card: Card): Card {
  const order = orderOf(card);
  return order.robot ? `${order.action}:${order.robot === 'r2d2' ? 'c3po' : 'r2d2'}` : card;
}

/** Far enough apart to be told by height, and too far from 42 to reach it by chance. */
const HEIGHTS = [5, 14, 23, 32, 49, 58, 67, 76];
/** So that neither half of the deliveries has belts of only one length. */
const LENGTHS = [4, 5, 6, 4];

/** The start of the delivery at `index`, for these robots. */
export function drawStart(random: Random, belts: Belts, index: number, robots: readonly RobotName[]): Start {
  const length = LENGTHS[index % LENGTHS.length] ?? 0;
  const belt = random
    .shuffled(HEIGHTS)
    .slice(0, length)
    .map((height) => height + upTo(random, 3));
  const [first = 0, last = 0, isOneOfSome] = [belt[0], belt.at(-1), index % 2 === 0];
  if (belts === 'one-42' || (belts === 'some-42' && isOneOfSome)) belt[upTo(random, length - 1)] = MAGIC_VALUE;
  if (belts === 'last-42' || (belts === 'some-last-42' && isOneOfSome)) belt[length - 1] = MAGIC_VALUE;
  if (belts === 'first-42') belt[0] = MAGIC_VALUE;
  if (belts === 'some-odd' && (last % 2 === 1) !== isOneOfSome) belt[length - 1] = last + 1;
  if (belts === 'some-larger' && last > first !== isOneOfSome) belt.reverse();
  const isAsleep = belts === 'asleep' || (belts === 'dozing' && !isOneOfSome);
  return isAsleep || robots.length === 0 ? { belt } : { belt, on: robots };
}
