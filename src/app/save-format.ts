import * as v from 'valibot';
import { DIFFICULTIES } from '../domain/core/difficulty';
import { LANGUAGES } from './language';

const VERSION = 1;

/** Browsers give a site about 5 MB. */
export const MAX_SAVE_BYTES = 5 * 1024 * 1024;
export const MAX_VOLUME = 10;
export const TEXT_SIZES = ['normal', 'large', 'largest'] as const;
/** In percent. */
export const SPEEDS = [50, 75, 100] as const;

const Volume = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_VOLUME));
const SETTINGS = {
  language: v.picklist(LANGUAGES),
  difficulty: v.picklist(DIFFICULTIES),
  theme: v.string(),
  muted: v.boolean(),
  music: Volume,
  effects: Volume,
  rumble: v.boolean(),
  reducedMotion: v.boolean(),
  highContrast: v.boolean(),
  textSize: v.picklist(TEXT_SIZES),
  speed: v.picklist(SPEEDS),
  bindings: v.record(v.string(), v.pipe(v.string(), v.regex(/^\w{1,32}$/))),
};
const RecordValue = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Section = v.record(v.string(), v.unknown());
const Envelope = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Only what the player has set: everything else follows the defaults. */
export type Settings = { readonly [Name in keyof typeof SETTINGS]?: v.InferOutput<(typeof SETTINGS)[Name]> };

export interface Save {
  readonly settings: Settings;
  /** Best times and tallies, under keys that begin with their game's id. */
  readonly records: Readonly<Record<string, number>>;
  /** Whatever else a game keeps, under such keys too. The game checks each one as it reads it. */
  readonly notes: Readonly<Record<string, unknown>>;
}

export const EMPTY_SAVE: Save = { settings: {}, records: {}, notes: {} };

/** `save` holds whatever is still valid, also in a damaged file. */
export interface SaveReading {
  readonly save: Save;
  readonly state: 'whole' | 'damaged' | 'unreadable' | 'newer';
}

/** Keeps the better of each record: the lower time, or else the higher number. In all else, `preferred` wins. */
export function mergeSaves(other: Save, preferred: Save): Save {
  const records = { ...other.records };
  for (const [key, value] of Object.entries(preferred.records)) {
    records[key] = (key.includes('/time-trial/') ? Math.min : Math.max)(value, other.records[key] ?? value);
  }
  return {
    settings: { ...other.settings, ...preferred.settings },
    records,
    notes: { ...other.notes, ...preferred.notes },
  };
}

export function writeSave(save: Save): string {
  return JSON.stringify({ version: VERSION, ...save });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Of a save that breaks off or goes wrong somewhere, the whole entries before that place. */
function parseStart(text: string): unknown {
  const ends: { at: number; closing: string }[] = [];
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/"(?:[^"\\]|\\.)*"?|[{}[\],]/g)) {
    if (depth > 0 && depth <= 2 && ',}'.includes(mark)) ends.push({ at: index, closing: '}'.repeat(depth) });
    depth += Number('{['.includes(mark)) - Number('}]'.includes(mark));
  }
  // Once one start fails to parse, every longer one does.
  let found: unknown;
  for (let [low, high] = [0, ends.length]; low < high; ) {
    const middle = (low + high) >> 1;
    const start = parse(text.slice(0, ends[middle]?.at) + ends[middle]?.closing);
    if (start === undefined) high = middle;
    else [found, low] = [start, middle + 1];
  }
  return found;
}

export function readSave(text: string): SaveReading {
  const whole = parse(text);
  const envelope = v.safeParse(Envelope, whole ?? parseStart(text));
  if (!envelope.success) return { save: EMPTY_SAVE, state: 'unreadable' };
  if (envelope.output.version > VERSION) return { save: EMPTY_SAVE, state: 'newer' };

  // Any JSON file may have a `version`.
  if (!Object.keys(EMPTY_SAVE).some((section) => section in envelope.output))
    return { save: EMPTY_SAVE, state: 'unreadable' };

  let isDamaged = whole === undefined;
  function salvage<T>(section: unknown, schemaOf: (key: string) => v.GenericSchema<T> | undefined): Record<string, T> {
    const entries = v.safeParse(Section, section ?? {});
    const all = Object.entries(entries.success ? entries.output : {});
    const valid = all.filter((entry): entry is [string, T] => v.is(schemaOf(entry[0]) ?? v.never(), entry[1]));
    isDamaged ||= !entries.success || valid.length < all.length;
    return Object.fromEntries(valid);
  }
  const settingSchemas = new Map<string, v.GenericSchema>(Object.entries(SETTINGS));
  const save: Save = {
    settings: salvage(envelope.output.settings, (name) => settingSchemas.get(name)),
    records: salvage(envelope.output.records, () => RecordValue),
    notes: salvage(envelope.output.notes, () => v.unknown()),
  };
  return { save, state: isDamaged ? 'damaged' : 'whole' };
}
