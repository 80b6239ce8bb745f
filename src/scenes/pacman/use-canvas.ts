import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { drawnLook } from '../../engine/pictures';
import { pixelRatio } from '../../engine/screen-area';
import { watchSize } from '../../engine/watch-size';

/** Returns whether the canvas had another size before. */
function fitToScreen(canvas: HTMLCanvasElement): boolean {
  const [width = 1, height = 1] = [canvas.offsetWidth, canvas.offsetHeight].map((length) =>
    Math.max(1, Math.round(length * pixelRatio())),
  );
  const isResized = width !== canvas.width || height !== canvas.height;
  if (isResized) Object.assign(canvas, { width, height });
  return isResized;
}

/** A canvas with as many pixels as it covers on the screen. It is painted afresh when its size, the look or `inputs` change. */
export function useCanvas(
  paint: (context: CanvasRenderingContext2D) => void,
  inputs: readonly unknown[],
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [resizes, setResizes] = useState(0);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    // The first report is of the size that has been painted already.
    return watchSize([element], () => fitToScreen(element) && setResizes((count) => count + 1));
  }, []);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    fitToScreen(context.canvas);
    paint(context);
  }, [resizes, drawnLook.value, ...inputs]);
  return canvas;
}
