import { effect } from '@preact/signals';

/** Resolves once a signal or a part has a value. It does nothing to bring that about. */
export function whenSet<T>(source: { readonly value: T | undefined }): Promise<T> {
  return new Promise((resolve) => {
    effect(function () {
      if (source.value === undefined) return;
      resolve(source.value);
      this.dispose();
    });
  });
}
