import { cleanName } from '../core/text';

export const DEFAULT_NAMES = ['Hans', 'Peter'] as const;

/** An empty name gets its default, and the second of two equal names gets a number. */
export function nameThePlayers(first: string, second: string): [string, string] {
  const one = cleanName(first) || DEFAULT_NAMES[0];
  const two = cleanName(second) || DEFAULT_NAMES[1];
  return [one, one.toLowerCase() === two.toLowerCase() ? `${two} 2` : two];
}
