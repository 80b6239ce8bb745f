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

/** A frame that is hidden, shrunk to nothing or scrolled away gets no visibilitychange. */
function pauseOutOfView({ pauses, round }: Pick<App, 'pauses' | 'round'>): void {
  const page = document.documentElement;
  const interrupt = (): void => void (round.status.peek() === 'playing' && round.pause('lost-focus'));
  let isOnScreen = true;
  const update = (): void => {
    if (isOnScreen && innerWidth * innerHeight > 0) {
      pauses.remove('out-of-view');
      return;
    }
    pauses.add('out-of-view');
    interrupt();
  };
  window.addEventListener('resize', update);
  new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)?.isIntersecting ?? true;
    update();
  }).observe(page);

  // Chromium also tells when the frame turns invisible. It says the same of one that is partly covered, so the player may go on.
  let wasVisible: boolean | undefined;
  new IntersectionObserver(
    (entries: (IntersectionObserverEntry & { isVisible?: boolean })[]) => {
      const isVisible = entries.at(-1)?.isVisible;
      if (wasVisible && !isVisible) interrupt();
      wasVisible = isVisible;
    },
    { trackVisibility: true, delay: 250 } as IntersectionObserverInit,
  ).observe(page);
}

export function attachFrame(app: Pick<App, 'pauses' | 'round'>): void {
  // A tap gives the frame the focus, but a swipe does not.
  window.addEventListener('pointerdown', () => document.hasFocus() || window.focus(), { capture: true });
  // A visitor who only scrolls past an untouched menu must not be trapped in it.
  const isInUse = (): boolean => document.hasFocus() || app.round.info.peek() !== undefined;
  window.addEventListener('wheel', (event) => isInUse() && keepWheel(event), { passive: false });
  if (import.meta.env.EDITION !== 'youtube') pauseOutOfView(app);
}
