import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Part } from '../app/loading/part';
import { useApp } from './app-context';

/** A part that the player has asked for, and waits for. Undefined until it is there. */
export function useAwaitedPart<T>(part: Part<T> | undefined, onCancel: () => void): T | undefined {
  const { loader } = useApp();
  useLayoutEffect(() => {
    return part && !part.value ? loader.request({ isBlocking: true, load: () => part.load(), onCancel }) : undefined;
  }, [part]);
  return part?.value;
}

/** A part that the screen can be used without. It is fetched once the screen is painted, and only a failure is shown. */
export function useLatePart<T>(part: Part<T>): T | undefined {
  const { loader } = useApp();
  useEffect(() => (part.value ? undefined : loader.request({ load: () => part.load() })), [part]);
  return part.value;
}

/** A part that is nice to have, or will probably be asked for soon. Not even a failure is shown. */
export function useOptionalPart<T>(part: Part<T> | undefined): T | undefined {
  useEffect(() => void part?.load().catch(() => undefined), [part]);
  return part?.value;
}
