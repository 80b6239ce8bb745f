import { signal } from '@preact/signals';

/** Code, words or pictures that are fetched when they are first needed. */
export interface Part<T> {
  /** Undefined until it has loaded. A component that reads it is drawn again then. */
  readonly value: T | undefined;
  /** After a failure, the next call tries again. */
  load(): Promise<T>;
}

export function lazyPart<T extends object>(fetch: () => Promise<T>): Part<T> {
  const loaded = signal<T | undefined>(undefined);
  let loading: Promise<T> | undefined;
  return {
    get value() {
      return loaded.value;
    },
    load() {
      loading ??= fetch().then(
        (value) => {
          loaded.value = value;
          return value;
        },
        (error: unknown) => {
          loading = undefined;
          throw error;
        },
      );
      return loading;
    },
  };
}

/** What can be made from a part once that is there. */
export function mapPart<T, U>(part: Part<T>, make: (value: T) => U): Part<U> {
  return {
    get value() {
      return part.value && make(part.value);
    },
    load: () => part.load().then(make),
  };
}
