// Values as a few bytes. A packing also says what is valid: reading throws for anything that it could not have written.
// Share codes depend on the order of fields and choices, so neither may ever change.

export interface Packing<T> {
  write(value: T, bytes: number[]): void;
  read(source: Source): T;
}

interface Source {
  byte(): number;
  rest(): Uint8Array;
}

export function ensure(condition: boolean): asserts condition {
  if (!condition) throw new RangeError('The data does not fit its format');
}

/** Seven bits a byte, lowest first. */
export function whole(min: number, max: number): Packing<number> {
  return {
    write(value, bytes) {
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

/** One packing, stored as another. */
export function converted<T, Stored>(
  packing: Packing<Stored>,
  store: (value: T) => Stored,
  restore: (stored: Stored) => T,
): Packing<T> {
  return {
    write: (value, bytes) => packing.write(store(value), bytes),
    read: (source) => restore(packing.read(source)),
  };
}

export function oneOf<const T>(choices: readonly T[]): Packing<T> {
  return converted(
    whole(0, choices.length - 1),
    (value) => choices.indexOf(value),
    (index) => choices[index] as T,
  );
}

export function listOf<T>(item: Packing<T>, min: number, max: number): Packing<readonly T[]> {
  const count = whole(min, max);
  return {
    write(values, bytes) {
      count.write(values.length, bytes);
      for (const value of values) item.write(value, bytes);
    },
    read: (source) => Array.from({ length: count.read(source) }, () => item.read(source)),
  };
}

export function fields<T extends object>(packings: { readonly [Name in keyof T]: Packing<T[Name]> }): Packing<T> {
  const names = Object.keys(packings) as (keyof T)[];
  return {
    write(value, bytes) {
      for (const name of names) packings[name].write(value[name], bytes);
    },
    read: (source) => Object.fromEntries(names.map((name) => [name, packings[name].read(source)])) as T,
  };
}

export function text(maxBytes: number): Packing<string> {
  return converted(
    listOf(whole(0, 255), 0, maxBytes),
    (value) => [...new TextEncoder().encode(value)],
    (bytes) => new TextDecoder().decode(Uint8Array.from(bytes)),
  );
}

/** Whatever is left, as it is. It can only come last. */
export const REST: Packing<Uint8Array> = {
  write(rest, bytes) {
    for (const byte of rest) bytes.push(byte);
  },
  read: ({ rest }) => rest(),
};

export function pack<T>(packing: Packing<T>, value: T): Uint8Array {
  const bytes: number[] = [];
  packing.write(value, bytes);
  return Uint8Array.from(bytes);
}

export function unpack<T>(packing: Packing<T>, bytes: Uint8Array): T {
  let at = 0;
  const value = packing.read({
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
