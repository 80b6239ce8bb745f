import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { areaOf, type Spots } from '../../engine/screen-area';
import { watchSize } from '../../engine/watch-size';
import { useApp } from '../../ui/app-context';

/** Reports where each `data-spot` inside the returned ref lies, at first and after every change of size. */
export function useSpots(onLayout: (spots: Spots) => void): RefObject<HTMLDivElement | null> {
  const { frames } = useApp();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = ref.current;
    if (!root) return undefined;
    const spots = [...root.querySelectorAll<HTMLElement>('[data-spot]')];
    const measure = (): void => {
      onLayout(new Map(spots.map((spot) => [spot.dataset.spot ?? '', areaOf(spot)])));
      frames.wake();
    };
    measure();
    return watchSize([document.documentElement, ...spots], measure);
  }, [onLayout]);
  return ref;
}
