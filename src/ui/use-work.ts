import { useEffect, useState } from 'preact/hooks';
import { type Work, workFor } from '../domain/core/work';

/** Half a frame. */
const SLICE_MS = 8;

export function workOneSlice<Result>(work: Work<Result>): IteratorResult<void, Result> {
  return workFor(work, SLICE_MS, () => performance.now());
}

/** Does work in slices, with the page free between them. Returns the way to give it up. */
export function workInSlices<Result>(work: Work<Result>, onDone: (result: Result) => void): () => void {
  const goOn = (): void => {
    const pause = workOneSlice(work);
    if (pause.done) onDone(pause.value);
    else timer = setTimeout(goOn);
  };
  let timer = setTimeout(goOn);
  return () => clearTimeout(timer);
}

/** Does work in slices, and anew when `key` changes. Undefined until it has ended. */
export function useWork<Result>(start: () => Work<Result> | undefined, key?: unknown): Result | undefined {
  const [found, setFound] = useState<{ readonly key: unknown; readonly result: Result }>();
  useEffect(() => {
    const work = start();
    return work && workInSlices(work, (result) => setFound({ key, result }));
  }, [key]);
  return found?.key === key ? found?.result : undefined;
}
