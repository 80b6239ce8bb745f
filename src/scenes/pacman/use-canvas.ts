import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { drawnLook } from '../../engine/pictures';
import { pixelRatio } from '../../engine/screen-area';

/** A canvas with as many pixels as it covers on the screen. It is painted afresh when its size, the look or `inputs` change. */
export function useCanvas(
  paint: (context: CanvasRenderingContext2D) => void,
  inputs: readonly unknown[],
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [resizes, setResizes] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setResizes((count) => count + 1));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const { offsetWidth, offsetHeight } = context.canvas;
    const [width = 1, height = 1] = [offsetWidth, offsetHeight].map((length) =>
      Math.max(1, Math.round(length * pixelRatio())),
    );
    if (width !== context.canvas.width || height !== context.canvas.height)
      Object.assign(context.canvas, { width, height });
    paint(context);
  }, [resizes, drawnLook.value, ...inputs]);
  return canvas;
}
