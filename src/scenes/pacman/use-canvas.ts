import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { drawnLook } from '../../engine/pictures';
import { pixelRatio } from '../../engine/screen-area';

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
    // An observer also reports the size that it starts with, which has been painted already.
    const observer = new ResizeObserver(() => {
      if (canvas.current && fitToScreen(canvas.current)) setResizes((count) => count + 1);
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    fitToScreen(context.canvas);
    paint(context);
  }, [resizes, drawnLook.value, ...inputs]);
  return canvas;
}
