// What a frame must do for itself, so that it behaves as a tab does.
import type { App } from '../app/app';

function canScroll(element: Element, { deltaX, deltaY }: WheelEvent): boolean {
  const { overflowX, overflowY } = getComputedStyle(element);
  const [overflow, delta, at, most] =
    Math.abs(deltaX) > Math.abs(deltaY)
      ? [overflowX, deltaX, element.scrollLeft, element.scrollWidth - element.clientWidth]
      : [overflowY, deltaY, element.scrollTop, element.scrollHeight - element.clientHeight];
  return /auto|scroll/.test(overflow) && (delta < 0 ? at > 0 : at < most - 1);
}

/** The wheel would scroll the host's page, whatever `overscroll-behavior` says. With Ctrl it zooms, which is the player's affair. */
function keepWheel(event: WheelEvent): void {
  const isForList = event.composedPath().some((each) => each instanceof Element && canScroll(each, event));
  if (!isForList && !event.ctrlKey) event.preventDefault();
}

export function attachFrame({ pauses, round }: Pick<App, 'pauses' | 'round'>, stage: Element): void {
  // A tap gives the frame the focus, but a swipe does not.
  window.addEventListener('pointerdown', () => document.hasFocus() || window.focus(), { capture: true });
  window.addEventListener('wheel', keepWheel, { passive: false });
  // A frame that is hidden, shrunk to nothing or scrolled away gets no visibilitychange.
  new IntersectionObserver(
    (entries) => {
      const { width = 0, height = 0 } = entries.at(-1)?.intersectionRect ?? {};
      if (width * height > 0) return pauses.remove('out-of-view');
      pauses.add('out-of-view');
      if (round.status.peek() === 'playing') round.pause('lost-focus');
    },
    { threshold: [0, 0.01] },
  ).observe(stage);
}
