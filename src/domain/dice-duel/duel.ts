import { Random } from '../core/random';
import type { RoundStatus, Rules } from '../core/rules';
import type { Chance, DiceSymbol } from './symbol-dice';

export type Seat = 0 | 1;
export type Pair<T> = readonly [T, T];
export type PressChoice = 'strike' | 'press';
export type DuelCommand = 'roll' | PressChoice;

/** The dice on the table, and what they did. Both modes report every step this way. */
export interface Exchange {
  /** `waiting` comes before a roll and `rolled` before a choice; the other two end a turn. */
  readonly kind: 'waiting' | 'rolled' | 'struck' | 'fumbled';
  readonly attacker: Seat;
  /** The round in Classic, and the bout in Press. */
  readonly round: number;
  /** The points before the damage. */
  readonly points: Pair<number>;
  readonly attack: readonly Die[];
  readonly defence: readonly Die[];
  readonly swords: number;
  readonly shields: number;
  readonly damage: number;
}

export interface Die {
  /** Undefined for a die that is still to be rolled. */
  readonly symbol?: DiceSymbol;
  /** Whether this step rolled it. */
  readonly isRolled: boolean;
}

/** A Classic game or a Press match. Its status is that of the first seat. */
export interface Duel extends Rules<DuelCommand, Exchange> {
  readonly mover: Seat;
  /** What the mover may do. Any other command changes nothing. */
  readonly commands: readonly DuelCommand[];
  /** The table as it is set for the mover's roll. */
  table(): Exchange;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

export function statusOf(winner: Seat | undefined, hasBegun: boolean): RoundStatus {
  if (winner !== undefined) return winner === 0 ? 'won' : 'lost';
  return hasBegun ? 'playing' : 'ready';
}

export function pointsAfter({ points, attacker, damage }: Exchange): Pair<number> {
  const defender = otherSeat(attacker);
  return withSeat(points, defender, Math.max(0, points[defender] - damage));
}

/** The points that the first seat has taken from the second. */
export function scoreOf(exchanges: readonly Exchange[]): number {
  return exchanges.reduce((score, exchange) => score + exchange.points[1] - pointsAfter(exchange)[1], 0);
}

export function isKnockout(exchange: Exchange): boolean {
  return pointsAfter(exchange).includes(0);
}

/** True in Classic. In Press the defence is a guard that was laid down earlier. */
export function isDefenceRolled({ defence }: Exchange): boolean {
  return defence.some((die) => die.isRolled);
}

export function unrolled(count: number): Die[] {
  return Array.from({ length: count }, () => ({ isRolled: false }));
}

/** The dice have a stream of their own, which nothing else draws from. */
export function seededDice(seed: number): Chance {
  const random = new Random(seed, 'dice');
  return () => random.fraction();
}
