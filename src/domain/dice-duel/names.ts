import { cleanName } from '../core/text';
import type { Pair } from './duel';
import type { Opponent } from './opponents';

export const MAX_NAME_LENGTH = 16;
export const DEFAULT_NAMES = ['Hans', 'Peter'] as const;

/** An empty name gets its default, and the second of two equal names gets a number. */
export function nameThePlayers(first: string, second: string): [string, string] {
  const one = cleanName(first) || DEFAULT_NAMES[0];
  const two = cleanName(second) || DEFAULT_NAMES[1];
  return [one, one.toLowerCase() === two.toLowerCase() ? `${two} 2` : two];
}

/** The names on the screen. `opponent` is undefined where two people play. */
export function namesOf(typed: Pair<string>, opponent: Opponent | undefined): Pair<string> {
  return nameThePlayers(typed[0], opponent?.name ?? typed[1]);
}
