export const BENCH_LIMITS = { count: 12, value: 999 } as const;

export type NumbersFault =
  | { readonly code: 'not-an-integer' | 'out-of-range'; readonly word: string }
  | { readonly code: 'too-many'; readonly count: number };

/** Integers with any mix of commas, semicolons and spaces between them, and perhaps brackets around them. */
export function readNumbers(text: string): { numbers: number[] } | { fault: NumbersFault } {
  const words = text
    .replace(/^\s*[[({]|[\])}]\s*$/g, '')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const numbers: number[] = [];
  for (const word of words) {
    // Word processors and phones turn a minus into a dash.
    const plain = word.normalize('NFKC').replace(/^[−–—]/, '-');
    if (!/^[+-]?\d+$/.test(plain)) return { fault: { code: 'not-an-integer', word } };
    if (Math.abs(Number(plain)) > BENCH_LIMITS.value) return { fault: { code: 'out-of-range', word } };
    numbers.push(Number(plain) || 0);
  }
  return numbers.length > BENCH_LIMITS.count ? { fault: { code: 'too-many', count: numbers.length } } : { numbers };
}
