// Values as a few bytes. A codec also says what is valid: both writing and reading throw a RangeError for anything else.
// Share codes depend on a released codec's fields, their order and their ids, so none of these may ever change.

export interface Codec<T> {
  write(value: T, bytes: number[]): void;
  read(source: Source): T;
}

interface Source {
  byte(): number;
  rest(): Uint8Array;
  readonly isSkim: boolean;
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
    read(source) {
      let value = 0;
      for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
        byte = source.byte();
        value += (byte % 128) * weight;
      }
      ensure(value >= min && value <= max);
      return value;
    },
  };
}

/** A value that is stored in another shape. In a skim, `restore` may leave out dear work that only playing needs. */
export function converted<T, Stored>(
  codec: Codec<Stored>,
  store: (value: T) => Stored,
  restore: (stored: Stored, isSkim: boolean) => T,
): Codec<T> {
  return {
    write: (value, bytes) => codec.write(store(value), bytes),
    read: (source) => restore(codec.read(source), source.isSkim),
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
    read: (source) => Object.fromEntries(names.map((name) => [name, codecs[name].read(source)])) as T,
  };
}

export function text(maxBytes: number): Codec<string> {
  return converted(
    listOf(whole(0, 255), 0, maxBytes),
    (value) => [...new TextEncoder().encode(value)],
    (bytes) => new TextDecoder().decode(Uint8Array.from(bytes)),
  );
}

/** Whatever is left, as it is. It can only come last. */
export const REST: Codec<Uint8Array> = {
  write(rest, bytes) {
    for (const byte of rest) bytes.push(byte);
  },
  read: ({ rest }) => rest(),
};

export function pack<T>(codec: Codec<T>, value: T): Uint8Array {
  const bytes: number[] = [];
  codec.write(value, bytes);
  return Uint8Array.from(bytes);
}

export function unpack<T>(codec: Codec<T>, bytes: Uint8Array, isSkim = false): T {
  let at = 0;
  const value = codec.read({
    isSkim,
    byte() {
      const byte = bytes[at++];
      ensure(byte !== undefined);
      return byte;
    },
    rest() {
      const rest = bytes.subarray(at);
      at = bytes.length;
      return rest;
    },
  });
  ensure(at === bytes.length);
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

/** Whether two values would be stored alike. One that cannot be stored is like no other. */
export function isStoredAlike<T>(versions: Versions<T>, one: T, other: T): boolean {
  try {
    const [first, second] = [packOldest(versions, one), packOldest(versions, other)];
    return first.version === second.version && first.bytes.join() === second.bytes.join();
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}
