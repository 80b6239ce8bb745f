// A slot declares one kind of saved entry. Any file under app/ whose name ends in `.slots.ts` is found by the build.
import * as v from 'valibot';
import { RecordValue, type Save } from './save-format';

export interface Slot<Value = unknown> {
  readonly section: 'records' | 'notes';
  /** A `*` in it stands for an entry's id, such as its puzzle's. */
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** What stays when two saves both have an entry. `newer` is from the save that is being brought in. */
  merge(older: Value, newer: Value): Value;
  /** Moves entries that an earlier release kept elsewhere into this slot. */
  upgrade?(save: Save): Save;
}

/** A whole number. `better` picks one of two, as `Math.min` does for a time. */
export function record(key: string, better: (one: number, other: number) => number): Slot<number> {
  return { section: 'records', key, schema: RecordValue, merge: better };
}

/** Any JSON value. Without a `merge`, the newer one stays. */
export function note<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  merge: Slot<Value>['merge'] = (_older, newer) => newer,
): Slot<Value> {
  return { section: 'notes', key, schema, merge };
}

export function keyOf({ key }: Slot, id: string): string {
  return key.replace('*', () => id);
}

/** Undefined for a key that is not this slot's. */
export function idOf(slot: Slot, key: string): string | undefined {
  const [start = '', end] = slot.key.split('*');
  if (end === undefined) return key === start ? '' : undefined;
  const fits = key.length > start.length + end.length && key.startsWith(start) && key.endsWith(end);
  return fits ? key.slice(start.length, key.length - end.length) : undefined;
}

/** Undefined for a value that does not fit the slot. */
export function readSlot<Value>({ schema }: Slot<Value>, stored: unknown): Value | undefined {
  const parsed = stored === undefined ? undefined : v.safeParse(schema, stored);
  return parsed?.success ? parsed.output : undefined;
}
