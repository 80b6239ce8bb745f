import { useEffect, useState } from 'preact/hooks';
import type { Search } from '../../../domain/robot-lab/search';

/** The part of each frame that a search may take. */
const SLICE_MS = 8;

/** Runs a search a slice in each frame, and anew when `key` changes. Undefined until it has ended. */
export function useSearch<Result>(start: () => Search<Result> | undefined, key?: unknown): Result | undefined {
  const [found, setFound] = useState<{ readonly key: unknown; readonly result: Result }>();
  useEffect(() => {
    const search = start();
    if (!search) return undefined;
    const goOn = (): void => {
      const deadline = performance.now() + SLICE_MS;
      let pause = search.next();
      while (!pause.done && performance.now() < deadline) pause = search.next();
      if (pause.done) setFound({ key, result: pause.value });
      else frame = requestAnimationFrame(goOn);
    };
    let frame = requestAnimationFrame(goOn);
    return () => cancelAnimationFrame(frame);
  }, [key]);
  return found?.key === key ? found?.result : undefined;
}
