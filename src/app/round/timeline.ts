/** A stall must not swallow an animation. */
const LONGEST_FRAME_MS = 100;

export interface Cue {
  readonly atMs: number;
  /** When the timeline is skipped, every cue still runs, at once, and should then keep quiet. */
  run(isSkipped: boolean): void;
}

/** The clock of an animation that shows what the rules have already decided. It can stand still, and be skipped. */
export class Timeline {
  timeMs = 0;
  private cues: Cue[] = [];

  get isPlaying(): boolean {
    return this.cues.length > 0;
  }

  /** The timeline ends with its last cue, which may call `play` again. */
  play(cues: readonly Cue[]): void {
    this.timeMs = 0;
    this.cues = cues.toSorted((a, b) => a.atMs - b.atMs);
  }

  /** Returns whether it has moved on. */
  advance(elapsedMs: number, speed = 1): boolean {
    const moves = this.isPlaying && elapsedMs > 0;
    this.runTo(this.timeMs + Math.min(elapsedMs, LONGEST_FRAME_MS) * speed, false);
    return moves;
  }

  skip(): void {
    this.runTo(this.cues.at(-1)?.atMs ?? this.timeMs, true);
  }

  private runTo(timeMs: number, isSkipped: boolean): void {
    const { cues } = this;
    this.timeMs = timeMs;
    while (cues[0] && cues[0].atMs <= timeMs) cues.shift()?.run(isSkipped);
  }
}
