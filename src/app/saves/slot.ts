// A slot declares one kind of saved entry. Any file under app/ whose name ends in `.slots.ts` is found by the build.
import * as v from 'valibot';
import { RecordValue, type Save } from './save-format';

export interface Slot<Value = unknown> {
  readonly section: 'records' | 'notes';
  /** A `*` in it stands for an entry's id, such as its puzzle's. */
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** What stays when two saves both have an entry. `other` is from the save that is being brought in. */
  merge(own: Value, other: Value): Value;
  /** It only remembers what the player picked, and is no progress. */
  readonly isChoice?: boolean;
  /** Moves entries that an earlier release kept elsewhere into this slot. */
  upgrade?(save: Save): Save;
}

/** A whole number. `better` picks one of two, as `Math.min` does for a time. */
export function record(key: string, better: (one: number, other: number) => number): Slot<number> {
  return { section: 'records', key, schema: RecordValue, merge: better };
}

/** Any JSON value. Without a `merge`, the player's own stays. */
export function note<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  merge: Slot<Value>['merge'] = (own) => own,
): Slot<Value> {
  return { section: 'notes', key, schema, merge };
}

export function asChoice<Value>(slot: Slot<Value>): Slot<Value> {
  return { ...slot, isChoice: true };
}

export function keyOf({ key }: Slot, id: string): string {
  return key.replace('*', () => id);
}

/** Undefined for a key that is not this slot's. */
export function idOf(slot: Slot, key: string): string | undefined {
  const star = slot.key.indexOf('*');
  if (star < 0) return key === slot.key ? '' : undefined;
  const [start, end] = [slot.key.slice(0, star), slot.key.slice(star + 1)];
  const fits = key.length > start.length + end.length && key.startsWith(start) && key.endsWith(end);
  return fits ? key.slice(start.length, key.length - end.length) : undefined;
}

/** Undefined for a value that does not fit the slot. */
export function readSlot<Value>({ schema }: Slot<Value>, stored: unknown): Value | undefined {
  const parsed = stored === undefined ? undefined : v.safeParse(schema, stored);
  return parsed?.success ? parsed.output : undefined;
}

export function entryIn<Value>(save: Save, slot: Slot<Value>, id = ''): Value | undefined {
  return readSlot(slot, save[slot.section][keyOf(slot, id)]);
}

export function entriesIn<Value>(save: Save, slot: Slot<Value>): [id: string, value: Value][] {
  return Object.keys(save[slot.section]).flatMap((key): [string, Value][] => {
    const id = idOf(slot, key);
    const value = id === undefined ? undefined : entryIn(save, slot, id);
    return id === undefined || value === undefined ? [] : [[id, value]];
  });
}

/** A count that has reached the largest number stays there. Anything else that is no record is a bug, and would damage the save. */
function asRecord(key: string, value: unknown): number {
  const capped = typeof value === 'number' ? Math.min(value, Number.MAX_SAFE_INTEGER) : value;
  if (!v.is(RecordValue, capped)) throw new RangeError(`The record ${key} must be a whole number, and not ${value}`);
  return capped;
}

/** Undefined removes the entry. */
export function withEntry<Value>(save: Save, slot: Slot<Value>, id: string, value: Value | undefined): Save {
  const key = keyOf(slot, id);
  const isRecord = slot.section === 'records' && value !== undefined;
  const section = { ...save[slot.section], [key]: isRecord ? asRecord(key, value) : value };
  if (value === undefined) delete section[key];
  return { ...save, [slot.section]: section };
}
