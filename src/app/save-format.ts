import * as v from 'valibot';
import { DIFFICULTIES } from '../domain/core/difficulty';
import { LANGUAGES } from './language';

const VERSION = 1;

const SETTINGS = {
  language: v.picklist(LANGUAGES),
  difficulty: v.picklist(DIFFICULTIES),
  muted: v.boolean(),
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
  readonly state: 'whole' | 'damaged' | 'newer';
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

export function readSave(text: string): SaveReading {
  const envelope = v.safeParse(v.pipe(v.string(), v.parseJson(), Envelope), text);
  if (!envelope.success) return { save: EMPTY_SAVE, state: 'damaged' };
  if (envelope.output.version > VERSION) return { save: EMPTY_SAVE, state: 'newer' };

  let isDamaged = false;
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
