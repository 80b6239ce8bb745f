/**
 * Runs in the page, after `installFrameControl` and before the game. It takes away all that differs between two visits:
 * chance, the date, and time that passes by itself.
 */
export function installStillTime() {
  const { frameControl } = window;
  frameControl.hold(true);
  performance.now = frameControl.now;
  // The game slows down by a real timer when it is left alone, so a pointer that moves on every frame keeps it awake.
  const stir = () => {
    requestAnimationFrame(stir);
    dispatchEvent(new Event('pointermove'));
  };
  stir();
  // Not a seeded sequence, in which one more draw for a sound would change every later picture.
  Math.random = () => 0.42;
  const TODAY = Date.UTC(2027, 0, 15, 12);
  window.Date = class extends Date {
    static now = () => TODAY;
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [TODAY]));
    }
  };

  // CSS animations run on the browser's clock, and a click in the middle of one can leave the page scrolled.
  const noWaiting = new CSSStyleSheet();
  noWaiting.replaceSync(`*, ::before, ::after {
    animation-duration: 0s !important;
    animation-delay: 0s !important;
    transition: none !important;
  }`);
  document.adoptedStyleSheets = [noWaiting];

  // Long timers, such as the one that takes a notice away, wait for `runTimers`.
  const LONG_MS = 1000;
  const { setTimeout, clearTimeout } = window;
  const timers = new Map();
  window.setTimeout = (callback, ms, ...args) => {
    if (!(ms >= LONG_MS)) return setTimeout(callback, ms, ...args);
    const id = setTimeout(() => undefined);
    timers.set(id, () => callback(...args));
    return id;
  };
  window.clearTimeout = (id) => {
    timers.delete(id);
    clearTimeout(id);
  };

  // The pictures for the canvas are in no document, so they are noted as they are made.
  const pictures = [];
  window.Image = class extends Image {
    constructor(...size) {
      super(...size);
      pictures.push(this);
    }
  };
  // Scripts and styles that the game has asked for, and that have neither loaded nor failed.
  const onTheirWay = new Set();
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) if (node.onload) onTheirWay.add(node);
  }).observe(document, { childList: true, subtree: true });
  for (const type of ['load', 'error'])
    document.addEventListener(type, ({ target }) => onTheirWay.delete(target), true);

  const isLoading = () =>
    onTheirWay.size > 0 ||
    document.fonts.status === 'loading' ||
    [...pictures, ...document.images].some(({ complete }) => !complete);

  window.stillTime = {
    runTimers() {
      for (const [id, callback] of [...timers]) if (timers.delete(id)) callback();
    },
    /** Draws frames that take no time, until nothing loads and the page has stopped changing. */
    async settle() {
      // Work that is put off until after the paint takes two frames and a timer to begin.
      const QUIET_FRAMES = 4;
      for (let quiet = 0, last = ''; quiet < QUIET_FRAMES; ) {
        await frameControl.pass(1, Number.POSITIVE_INFINITY);
        await frameControl.paint();
        await new Promise((resolve) => setTimeout(resolve));
        const state = `${pictures.length} ${document.documentElement.outerHTML}`;
        quiet = state === last && !isLoading() ? quiet + 1 : 0;
        last = state;
      }
    },
  };
}
