// These run in the page before the game does, and replace parts of the browser. The game has no hooks for tests.

/** Lets a test stop the screen's frames and hand them out one by one, so that a press lands on an exact tick. */
export function installFrameControl() {
  const realFrame = window.requestAnimationFrame.bind(window);
  let waiting = new Map();
  let nextId = 0;
  let isHeld = false;
  let now = 0;
  let ahead = 0;
  // Without a GPU, painting is most of a test's cost. So while no test waits for a frame, only some are handed out.
  const IDLE_FRAME_MS = 60;
  let awaited = 0;
  const nextFrame = () => {
    awaited++;
    return new Promise(window.requestAnimationFrame).then(() => awaited--);
  };
  const runFrame = () => {
    const due = waiting;
    waiting = new Map();
    for (const callback of due.values()) callback(now);
  };
  const onRealFrame = (time) => {
    realFrame(onRealFrame);
    if (isHeld) {
      ahead = now - time;
      return;
    }
    if (awaited === 0 && time + ahead - now < IDLE_FRAME_MS) return;
    now = time + ahead;
    runFrame();
  };
  realFrame(onRealFrame);
  window.requestAnimationFrame = (callback) => {
    waiting.set(++nextId, callback);
    return nextId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  const untilLoaded = async () => {
    // Lets the page show what the last press has changed.
    await undefined;
    while (document.querySelector('[role=progressbar]')) await new Promise(realFrame);
  };

  window.frameControl = {
    /** Waits, as a player would, while the screen shows that something is loading. */
    untilLoaded,
    hold: (held) => {
      isHeld = held;
    },
    now: () => now,
    /** Whether nobody has asked for a frame. */
    isAsleep: () => waiting.size === 0,
    /** Waits for the browser's own next frame, which comes even while the game's are held. */
    paint: () => new Promise(realFrame),
    /** Waits for a frame, unless they are held. */
    settle: () => isHeld || nextFrame(),
    async pass(count, hertz) {
      await untilLoaded();
      const polls = window.padPolls?.count;
      for (let frame = 0; frame < count; frame++) {
        if (isHeld) {
          now += 1000 / hertz;
          runFrame();
        } else await nextFrame();
        // A game that has no need of frames reads the pads by a timer.
        if (frame === 0 && window.fakePads?.some(Boolean) && window.padPolls.count === polls)
          await window.padPolls.next();
      }
    },
  };
}

/** Fetching the whole game at the first press would be most of a short test's cost. Parts still load when they are needed. */
export function skipPrefetch() {
  let loader: unknown;
  Object.defineProperty(window, 'trioChunks', {
    get: () => loader,
    set(real) {
      loader = { ...real, fetchAll: async () => undefined };
    },
  });
}

export function installFakePads() {
  window.fakePads = [null, null, null, null];
  let waiting = [];
  window.padPolls = {
    count: 0,
    /** Gives up on a game that a portal has halted, and that reads nothing. */
    next: () =>
      new Promise((resolve) => waiting.push(resolve) && AbortSignal.timeout(1000).addEventListener('abort', resolve)),
  };
  navigator.getGamepads = () => {
    window.padPolls.count++;
    for (const resolve of waiting) resolve();
    waiting = [];
    return window.fakePads;
  };
}

/** The game avoids software WebGL, which is all that a test machine may have. */
export function pretendGpu() {
  const UNMASKED_RENDERER = 0x9246;
  const { getParameter } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? 'A real graphics card' : getParameter.call(this, name);
  };
}

/** Lets a test read what WebGL shows, also after frames in which nothing was drawn. */
export function keepDrawingBuffer() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
}
