import * as v from 'valibot';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { LANGUAGES } from '../../locales/languages';

export const MAX_VOLUME = 10;
export const TEXT_SIZES = ['normal', 'large', 'largest'] as const;
/** In percent. */
export const SPEEDS = [50, 75, 100] as const;

const Volume = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_VOLUME));
const SCHEMAS = {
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

/** Only what the player has set: everything else follows the defaults. */
export type Settings = { readonly [Name in keyof typeof SCHEMAS]?: v.InferOutput<(typeof SCHEMAS)[Name]> };

/** The stored settings that this version understands. The others may be a later version's, and stay stored. */
export function knownSettings(stored: Readonly<Record<string, unknown>>): Settings {
  const known = Object.entries(SCHEMAS).filter(([name, schema]) => v.is(schema, stored[name]));
  return Object.fromEntries(known.map(([name]) => [name, stored[name]]));
}
