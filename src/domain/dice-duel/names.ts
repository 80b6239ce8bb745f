export const DEFAULT_NAMES = ['Hans', 'Peter'] as const;

/** A name on one line, without the control characters that could steer a terminal or reverse the text around it. */
export function cleanName(name: string): string {
  const clean = name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '')
    .trim()
    .normalize();
  return /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(clean) ? '' : clean;
}

/** An empty name gets its default, and the second of two equal names gets a number. */
export function nameThePlayers(first: string, second: string): [string, string] {
  const one = cleanName(first) || DEFAULT_NAMES[0];
  const two = cleanName(second) || DEFAULT_NAMES[1];
  return [one, one.toLowerCase() === two.toLowerCase() ? `${two} 2` : two];
}
