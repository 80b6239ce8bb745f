// Values as a few bytes. A codec also says what is valid: both writing and reading throw a RangeError for anything else.
// Share codes depend on a released codec's fields, their order and their ids, so none of these may ever change.

import { finish, type Work } from './work';

export interface Codec<T> {
  write(value: T, bytes: Sink): void;
  read(source: Source): T;
}

interface Sink {
  push(byte: number): void;
}

/** Takes the dear part of reading, which only playing needs. It completes or checks the value, and may throw. */
type Later = (work: Work<void>) => void;

export interface Reading {
  readonly later: Later;
  /** No maze, text or other converted value may begin after this many bytes. */
  readonly reach?: number;
}

interface Source extends Required<Reading> {
  readonly bytes: Uint8Array;
  at: number;
}

export function ensure(condition: boolean): asserts condition {
  if (!condition) throw new RangeError('The data does not fit its format');
}

/** A varint: seven bits a byte, lowest first. */
export function whole(min: number, max: number): Codec<number> {
  return {
    write(value, bytes) {
      ensure(Number.isInteger(value) && value >= min && value <= max);
      let rest = value;
      for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
      bytes.push(rest);
    },
    read: (source) => readWhole(source, min, max),
  };
}

function readWhole(source: Source, min: number, max: number): number {
  let value = 0;
  for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
    // Past the end, no number is in range.
    byte = source.bytes[source.at++] ?? -Infinity;
    value += (byte < 128 ? byte : byte - 128) * weight;
  }
  ensure(value >= min && value <= max);
  return value;
}

/** A `listOf` whole numbers that is many times quicker to read, since a code can hold a million. */
export function wholes(min: number, max: number, least: number, most: number): Codec<readonly number[]> {
  return {
    ...listOf(whole(min, max), least, most),
    read(source) {
      const values = Array<number>(readWhole(source, least, most));
      for (let index = 0; index < values.length; index++) values[index] = readWhole(source, min, max);
      return values;
    },
  };
}

/** A value that is stored in another shape. */
export function converted<T, Stored>(
  codec: Codec<Stored>,
  store: (value: T) => Stored,
  restore: (stored: Stored, later: Later) => T,
): Codec<T> {
  return {
    write: (value, bytes) => codec.write(store(value), bytes),
    read(source) {
      ensure(source.at <= source.reach);
      return restore(codec.read(source), source.later);
    },
  };
}

/** Each choice under its permanent id. */
export function oneOf<const T>(choices: Readonly<Record<number, T>>): Codec<T> {
  const ids = new Map(Object.entries(choices).map(([id, choice]) => [choice, Number(id)]));
  const id = whole(0, Math.max(...ids.values()));
  return {
    write: (choice, bytes) => id.write(ids.get(choice) ?? -1, bytes),
    read(source) {
      const choice = choices[id.read(source)];
      ensure(choice !== undefined);
      return choice;
    },
  };
}

/**
 * Adds fields that are not stored, because every code of this version was made with the same values. They are read
 * as `frozen`, and a value that has others cannot be written: it needs a new version.
 */
export function withFrozen<Stored extends object, Frozen extends object>(
  codec: Codec<Stored>,
  frozen: Frozen,
): Codec<Stored & Frozen> {
  return converted(
    codec,
    (value: Stored & Frozen) => {
      ensure(hasAll(value, frozen));
      return value;
    },
    (stored) => ({ ...stored, ...frozen }),
  );
}

function hasAll(value: unknown, wanted: unknown): boolean {
  if (typeof wanted !== 'object' || wanted === null) return value === wanted;
  return Object.entries(wanted).every(([name, part]) => hasAll(Object(value)[name], part));
}

export function listOf<T>(item: Codec<T>, min: number, max: number): Codec<readonly T[]> {
  const count = whole(min, max);
  return {
    write(values, bytes) {
      count.write(values.length, bytes);
      for (const value of values) item.write(value, bytes);
    },
    read(source) {
      const values = Array<T>(count.read(source));
      for (let index = 0; index < values.length; index++) values[index] = item.read(source);
      return values;
    },
  };
}

export function fields<T extends object>(codecs: { readonly [Name in keyof T]: Codec<T[Name]> }): Codec<T> {
  const names = Object.keys(codecs) as (keyof T)[];
  return {
    write(value, bytes) {
      for (const name of names) codecs[name].write(value[name], bytes);
    },
    read(source) {
      const value = {} as T;
      for (const name of names) value[name] = codecs[name].read(source);
      return value;
    },
  };
}

export function text(maxBytes: number): Codec<string> {
  return converted(
    wholes(0, 255, 0, maxBytes),
    (value) => [...new TextEncoder().encode(value)],
    (bytes) => new TextDecoder().decode(new Uint8Array(bytes)),
  );
}

/** Whatever is left, as it is. It can only come last. */
export const REST: Codec<Uint8Array> = {
  write(rest, bytes) {
    for (const byte of rest) bytes.push(byte);
  },
  read(source) {
    const rest = source.bytes.subarray(source.at);
    source.at += rest.length;
    return rest;
  },
};

export function pack<T>(codec: Codec<T>, value: T): Uint8Array {
  const bytes: number[] = [];
  codec.write(value, bytes);
  return Uint8Array.from(bytes);
}

export function unpack<T>(codec: Codec<T>, bytes: Uint8Array, reading?: Reading): T {
  const source = { bytes, at: 0, later: finish, reach: Infinity, ...reading };
  const value = codec.read(source);
  ensure(source.at === bytes.length);
  return value;
}

/** Every codec that a kind of data has been released with, by version number. */
export type Versions<T> = Readonly<Record<number, Codec<T>>>;

/** Takes the oldest version that can hold the value, so that older copies of the game open as much as possible. */
export function packOldest<T>(versions: Versions<T>, value: T): { version: number; bytes: Uint8Array } {
  for (const [version, codec] of Object.entries(versions)) {
    try {
      return { version: Number(version), bytes: pack(codec, value) };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  throw new RangeError('No version of the format can hold this data');
}

/** Whether two values would be stored alike. `one` is written only as far as it agrees, however large it is. */
export function isStoredAlike<T>(versions: Versions<T>, one: T, other: T): boolean {
  try {
    const { version, bytes } = packOldest(versions, other);
    let at = 0;
    versions[version]?.write(one, { push: (byte) => ensure(byte === bytes[at++]) });
    return at === bytes.length;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}
