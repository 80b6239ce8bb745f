import { signal } from '@preact/signals';
import { pixelRatio } from './screen-area';

const ratio = signal(pixelRatio());

const update = (): void => {
  ratio.value = pixelRatio();
};
addEventListener('resize', update);
// A window that is dragged to another screen may keep its size, and not every change reaches a media query either.
let lastSeen = devicePixelRatio;
setInterval(() => {
  if (devicePixelRatio !== lastSeen) update();
  lastSeen = devicePixelRatio;
}, 250);

/** Calls back soon, and whenever one of the elements covers another number of the canvas's pixels. Returns the way to stop. */
export function watchSize(
  elements: readonly Element[],
  onChange: (entries: ResizeObserverEntry[]) => void,
): () => void {
  const observer = new ResizeObserver(onChange);
  const stop = ratio.subscribe(() => {
    // An observer reports each element that is new to it.
    observer.disconnect();
    for (const element of elements) observer.observe(element);
  });
  return () => {
    stop();
    observer.disconnect();
  };
}
