import * as v from 'valibot';
import type { CodeFault } from '../core/share-code';
import { cleanName, unwrapPasted } from '../core/text';
import { CARDS } from './cards';
import type { SharedPuzzle } from './puzzle';

export const PUZZLE_LIMITS = {
  bytes: 256 * 1024,
  tests: 16,
  belt: 32,
  value: 1_000_000,
  fixed: 16,
  title: 40,
  solution: 24,
} as const;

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

/** One short line of plain text, or nothing. */
export function cleanTitle(title: unknown): string | undefined {
  return (
    (typeof title === 'string' && [...cleanName(title)].slice(0, PUZZLE_LIMITS.title).join('').trim()) || undefined
  );
}

// Files of the first release may hold anything under these names, so what does not fit is passed over.
const Shared = v.object({
  ...PuzzleSchema.entries,
  title: v.optional(v.unknown()),
  name: v.optional(v.unknown()),
  solution: v.fallback(v.optional(v.pipe(v.array(v.picklist(CARDS)), v.maxLength(PUZZLE_LIMITS.solution))), undefined),
});

export type PuzzleFault =
  | { readonly code: CodeFault }
  | { readonly code: 'too-large' | 'not-text' | 'empty' | 'not-one-puzzle' | 'unsolvable' | 'needs-no-cards' }
  | { readonly code: 'not-json'; readonly detail: string }
  | { readonly code: 'missing-field' | 'unknown-field' | 'repeated-field'; readonly field: string }
  | { readonly code: 'unknown-card'; readonly field: string; readonly value: string }
  | { readonly code: 'too-many' | 'out-of-range'; readonly field: string; readonly limit: number }
  | { readonly code: 'empty-field' | 'out-of-reach'; readonly field: string }
  | { readonly code: 'wrong-field'; readonly field: string; readonly detail: string }
  /** The search reached its limit. No row of up to `limit` cards passes. */
  | { readonly code: 'too-hard'; readonly limit: number };

export type PuzzleReading = ({ puzzle: SharedPuzzle } | { fault: PuzzleFault }) & {
  /** Lists a file's keys that mean nothing, and may be misspelt. The first release allowed them, so they are no fault. */
  readonly unknownKeys?: string;
};

const Json = v.pipe(v.string(), v.parseJson());

/** Reads the form only. Whether the puzzle can be solved is for `admitPuzzle` to say. */
export function readPuzzleJson(text: string): PuzzleReading {
  if (text.length > PUZZLE_LIMITS.bytes) return { fault: { code: 'too-large' } };
  if (text.trim() === '') return { fault: { code: 'empty' } };
  const asItIs = v.safeParse(Json, text.trim());
  const json = asItIs.success ? asItIs : v.safeParse(Json, unwrapPasted(text));
  if (!json.success) return { fault: { code: 'not-json', detail: brief(json.issues[0].received.slice(1, -1), 160) } };
  if (!isRecord(json.output)) return { fault: { code: 'not-one-puzzle' } };
  const unknown = Object.keys(json.output).filter((key) => !KNOWN_FIELDS.includes(key.trim().toLowerCase()));
  const unknownKeys = brief(unknown.map((key) => `"${key}"`).join(', '), 120);
  return { ...readFields(json.output), ...(unknownKeys && { unknownKeys }) };
}

function readFields(file: Record<string, unknown>): PuzzleReading {
  const repeated: string[] = [];
  const read = v.safeParse(Shared, inLowerCase(file, [], repeated), { abortEarly: true });
  if (repeated[0]) return { fault: { code: 'repeated-field', field: repeated[0] } };
  if (!read.success) return { fault: faultOf(read.issues[0]) };
  const { name, title, ...puzzle } = read.output;
  return { puzzle: { ...puzzle, title: cleanTitle(title) ?? cleanTitle(name) } };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const PLAYED_FIELDS: readonly unknown[] = [...Object.keys(PuzzleSchema.entries), 'solution'];
/** With those of the campaign's files. */
const KNOWN_FIELDS = [...Object.keys(Shared.entries), 'par', 'chapter', 'before', 'text'];
/** As in `tests[0].want.said[0]`. */
const DEEPEST_FIELD = 5;

/** Keys, cards and robots mean the same in any letter case. Keys that then fall together are added to `repeated`. */
function inLowerCase(value: unknown, path: readonly unknown[], repeated: string[]): unknown {
  if (path.length > DEEPEST_FIELD || (path.length > 0 && !PLAYED_FIELDS.includes(path[0]))) return value;
  if (typeof value === 'string') return path.includes('said') ? value : value.trim().toLowerCase();
  if (Array.isArray(value)) return value.map((item, index) => inLowerCase(item, [...path, index], repeated));
  if (!isRecord(value)) return value;
  const entries = new Map<string, unknown>();
  for (const [written, item] of Object.entries(value)) {
    const key = written.trim().toLowerCase();
    if (entries.has(key) && PLAYED_FIELDS.includes(path[0] ?? key)) repeated.push(fieldAt([...path, key]));
    entries.set(key, inLowerCase(item, [...path, key], repeated));
  }
  return Object.fromEntries(entries);
}

/** A file's own text, fit to be quoted in a message. */
function brief(text: string, most = 60): string {
  return cleanName(text.length > most ? `${text.slice(0, most)}…` : text);
}

function fieldAt(path: readonly unknown[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${brief(String(key))}`))
    .join('')
    .slice(1);
}

function faultOf({ path, type, expected, received, requirement, message }: v.BaseIssue<unknown>): PuzzleFault {
  const keys = (path ?? []).map(({ key }) => key);
  const field = fieldAt(keys);
  if (received === 'undefined') return { code: 'missing-field', field };
  if (expected === 'never') return { code: 'unknown-field', field };
  if (type === 'picklist' && keys[0] !== 'tests') return { code: 'unknown-card', field, value: brief(received) };
  if (type === 'min_length') return { code: 'empty-field', field };
  if (type === 'max_length') return { code: 'too-many', field, limit: Number(requirement) };
  if (type === 'min_value' || type === 'max_value') return { code: 'out-of-range', field, limit: largest };
  return { code: 'wrong-field', field, detail: brief(message, 160) };
}
