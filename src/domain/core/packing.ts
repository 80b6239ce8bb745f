// Values as a few bytes. A packing also says what is valid: reading throws for anything that it could not have written.
// Share codes depend on the order of fields and choices, so neither may ever change.

export interface Packing<T> {
  write(value: T, bytes: number[]): void;
  read(nextByte: () => number): T;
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
    read(nextByte) {
      let value = 0;
      for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
        byte = nextByte();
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
    read: (nextByte) => restore(packing.read(nextByte)),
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
    read: (nextByte) => Array.from({ length: count.read(nextByte) }, () => item.read(nextByte)),
  };
}

export function fields<T extends object>(packings: { readonly [Name in keyof T]: Packing<T[Name]> }): Packing<T> {
  const names = Object.keys(packings) as (keyof T)[];
  return {
    write(value, bytes) {
      for (const name of names) packings[name].write(value[name], bytes);
    },
    read: (nextByte) => Object.fromEntries(names.map((name) => [name, packings[name].read(nextByte)])) as T,
  };
}

export function text(maxBytes: number): Packing<string> {
  return converted(
    listOf(whole(0, 255), 0, maxBytes),
    (value) => [...new TextEncoder().encode(value)],
    (bytes) => new TextDecoder().decode(Uint8Array.from(bytes)),
  );
}

export function pack<T>(packing: Packing<T>, value: T): Uint8Array {
  const bytes: number[] = [];
  packing.write(value, bytes);
  return Uint8Array.from(bytes);
}

export function unpack<T>(packing: Packing<T>, bytes: Uint8Array): T {
  let at = 0;
  const value = packing.read(() => {
    const byte = bytes[at++];
    ensure(byte !== undefined);
    return byte;
  });
  ensure(at === bytes.length);
  return value;
}
