import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type ActionHandlers, openLayer, type Rank } from './layers';

/** Makes the element that gets the returned ref a screen or a dialog, for as long as it is mounted. */
export function useLayer(
  rank: Rank,
  handlers: ActionHandlers = {},
  isNavigable = true,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    element.toggleAttribute('data-navigable', isNavigable);
    return openLayer({ element, rank, isNavigable, handlers: () => latest.current });
  }, [rank, isNavigable]);
  return ref;
}
