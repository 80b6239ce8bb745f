import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { drawnLook } from '../../engine/pictures';
import { pixelRatio } from '../../engine/screen-area';
import { watchSize } from '../../engine/watch-size';

/** A canvas with as many pixels as it covers on the screen. It is painted afresh when its size, the look or `inputs` change. */
export function useCanvas(
  paint: (context: CanvasRenderingContext2D) => void,
  inputs: readonly unknown[],
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [resizes, setResizes] = useState(0);
  // Measuring each canvas of a list by itself would lay the page out once for each.
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    return watchSize([element], ([entry]) => {
      const [width, height] = [entry?.contentRect.width, entry?.contentRect.height].map((length = 0) =>
        Math.max(1, Math.round(length * pixelRatio())),
      );
      Object.assign(element, { width, height });
      setResizes((count) => count + 1);
    });
  }, []);
  useLayoutEffect(() => {
    const context = resizes > 0 && canvas.current?.getContext('2d');
    if (context) paint(context);
  }, [resizes, drawnLook.value, ...inputs]);
  return canvas;
}
