import * as v from 'valibot';

const VERSION = 1;

/** Browsers give a site about 5 MB. */
export const MAX_SAVE_BYTES = 5 * 1024 * 1024;

export const RecordValue = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Section = v.record(v.string(), v.unknown());
const Envelope = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

type Section = Readonly<Record<string, unknown>>;

/** A save as it is stored. Entries and sections that this version does not know are carried along untouched. */
export interface Save {
  readonly settings: Section;
  /** Whole numbers, under keys that begin with their game's id. */
  readonly records: Section;
  /** Whatever else a game keeps, under such keys too. */
  readonly notes: Section;
}

export const EMPTY_SAVE: Save = { settings: {}, records: {}, notes: {} };

/** `save` holds whatever is still valid, also in a damaged file. */
export interface SaveReading {
  readonly save: Save;
  readonly state: 'whole' | 'damaged' | 'unreadable' | 'newer';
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

/** Reads a cut-off or corrupt save up to its last complete entry. */
function parseStart(text: string): unknown {
  const ends: { at: number; closing: string }[] = [];
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/"(?:[^"\\]|\\.)*"?|[{}[\],]/g)) {
    if (depth > 0 && depth <= 2 && ',}'.includes(mark)) ends.push({ at: index, closing: '}'.repeat(depth) });
    depth += Number('{['.includes(mark)) - Number('}]'.includes(mark));
  }
  // A binary search: once one prefix fails to parse, every longer one does.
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
  function salvage(section: unknown, schema: v.GenericSchema = v.unknown()): Section {
    const entries = v.safeParse(Section, section ?? {});
    const all = Object.entries(entries.success ? entries.output : {});
    const valid = all.filter(([, value]) => v.is(schema, value));
    isDamaged ||= !entries.success || valid.length < all.length;
    return Object.fromEntries(valid);
  }
  const { version: _version, settings, records, notes, ...unknown } = envelope.output;
  const save: Save = {
    settings: salvage(settings),
    records: salvage(records, RecordValue),
    notes: salvage(notes),
    ...unknown,
  };
  return { save, state: isDamaged ? 'damaged' : 'whole' };
}
