import * as v from 'valibot';
import { decodeText } from '../core/text';
import { CARDS } from './cards';
import type { Puzzle } from './puzzle';

export const PUZZLE_LIMITS = { bytes: 256 * 1024, tests: 16, belt: 32, value: 1_000_000, fixed: 16 } as const;

const { value: largest } = PUZZLE_LIMITS;
const Belt = v.pipe(
  v.array(v.pipe(v.number(), v.integer(), v.minValue(-largest), v.maxValue(largest))),
  v.maxLength(PUZZLE_LIMITS.belt),
);
const Power = v.optional(v.boolean());

// Strict inside a test, where a misspelt "said" would otherwise ask for silence.
const Test = v.strictObject({
  belt: Belt,
  on: v.optional(v.array(v.picklist(['r2d2', 'c3po']))),
  want: v.strictObject({
    said: v.optional(v.array(v.string())),
    belt: v.optional(Belt),
    power: v.optional(v.strictObject({ r2d2: Power, c3po: Power, nexus6: Power })),
  }),
});

/** What a puzzle needs in order to be played. Its other fields, par among them, are not looked at. */
export const PuzzleSchema = v.object({
  cards: v.pipe(
    v.array(v.picklist(CARDS)),
    v.minLength(1),
    v.transform((cards) => [...new Set(cards)]),
  ),
  fixed: v.optional(v.pipe(v.array(v.picklist(CARDS)), v.maxLength(PUZZLE_LIMITS.fixed)), []),
  tests: v.pipe(v.array(Test), v.minLength(1), v.maxLength(PUZZLE_LIMITS.tests)),
});

export type PuzzleFault =
  | { readonly code: 'too-large' | 'not-text' | 'empty' | 'not-one-puzzle' }
  | { readonly code: 'not-json'; readonly detail: string }
  | { readonly code: 'missing-field' | 'unknown-field'; readonly field: string }
  | { readonly code: 'wrong-field'; readonly field: string; readonly detail: string };

export function readPuzzleFile(bytes: Uint8Array): { puzzle: Puzzle } | { fault: PuzzleFault } {
  if (bytes.length > PUZZLE_LIMITS.bytes) return { fault: { code: 'too-large' } };
  const text = decodeText(bytes)?.trim();
  if (text === undefined) return { fault: { code: 'not-text' } };
  if (text === '') return { fault: { code: 'empty' } };
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) return { fault: { code: 'not-json', detail: json.issues[0].received.slice(1, -1) } };
  if (typeof json.output !== 'object' || json.output === null || Array.isArray(json.output))
    return { fault: { code: 'not-one-puzzle' } };
  const puzzle = v.safeParse(PuzzleSchema, json.output, { abortEarly: true });
  return puzzle.success ? { puzzle: puzzle.output } : { fault: faultOf(puzzle.issues[0]) };
}

function faultOf({ path, expected, received, message }: v.BaseIssue<unknown>): PuzzleFault {
  const field = (path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
    .join('')
    .slice(1);
  if (received === 'undefined') return { code: 'missing-field', field };
  return expected === 'never' ? { code: 'unknown-field', field } : { code: 'wrong-field', field, detail: message };
}
