import type { Frames, FrameTask } from '../../app/ports';

const FRAME_MS = 1000 / 60;
/** A longer gap between two frames is sleep, in which the loop's clock stands still. */
const LONGEST_GAP_MS = 250;

export interface Pacing {
  /** The time to the next frame: 0 for the screen's own rate, or Infinity. `idleMs` is the time since the loop was woken. */
  frameGapMs(idleMs: number): number;
  /** Reads the devices that send no events: before each frame, and by a timer between frames. */
  poll(nowMs: number): void;
  pollGapMs(): number;
}

/** The one frame loop. Even an empty frame costs a browser about a millisecond, so it asks only for those that are needed. */
export class FrameLoop implements Frames {
  timeMs = 0;
  isIdle = false;
  private tasks: readonly FrameTask[] = [];
  private isRequested = false;
  private isWoken = false;
  private wokenAtMs = 0;
  private lastFrameMs?: number;
  /** Set from the end of a frame until the next, where that does not follow at once. */
  private timer?: ReturnType<typeof setTimeout>;
  private skipsWait = false;

  constructor(private readonly pacing: Pacing) {}

  add(task: FrameTask): () => void {
    this.tasks = [...this.tasks, task];
    this.wake();
    return () => {
      this.tasks = this.tasks.filter((other) => other !== task);
    };
  }

  readonly wake = (): void => {
    this.isWoken = true;
    this.isIdle = false;
    // What a press has started begins now, and not at the last frame.
    this.skipsWait = this.timer !== undefined;
    this.request();
  };

  private request(): void {
    if (!this.isRequested) requestAnimationFrame(this.run);
    this.isRequested = true;
  }

  private readonly run = (nowMs: number): void => {
    const sinceMs = Math.max(0, nowMs - (this.lastFrameMs ?? nowMs));
    const elapsedMs = this.skipsWait ? Math.min(sinceMs, FRAME_MS) : sinceMs;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isRequested = this.skipsWait = false;
    this.lastFrameMs = nowMs;
    this.timeMs += elapsedMs;
    try {
      this.pacing.poll(nowMs);
      for (const task of this.tasks) task(this.timeMs, elapsedMs);
    } finally {
      if (this.isWoken) this.wokenAtMs = nowMs;
      this.isWoken = false;
      const gapMs = this.pacing.frameGapMs(nowMs - this.wokenAtMs);
      this.isIdle = gapMs > 0;
      if (!this.isIdle) this.request();
      if (!this.isRequested) this.wait(nowMs, gapMs);
    }
  };

  private wait(frameMs: number, gapMs: number): void {
    const startMs = performance.now();
    this.skipsWait = gapMs > LONGEST_GAP_MS;

    const check = (waitedMs: number): void => {
      if (waitedMs >= gapMs) this.request();
      const delayMs = Math.min(this.pacing.pollGapMs(), this.isRequested ? Infinity : Math.ceil(gapMs - waitedMs));
      this.timer = setTimeout(() => {
        const sinceMs = performance.now() - startMs;
        this.pacing.poll(frameMs + sinceMs);
        check(sinceMs);
      }, delayMs);
    };
    check(0);
  }
}
