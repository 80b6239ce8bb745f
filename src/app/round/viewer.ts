import { signal } from '@preact/signals';

const SPEEDS = [1, 2, 4, 0.5] as const;

/** A replay as something to move through: in ticks, or in moves. */
export interface ReplayTrack {
  readonly length: number;
  /** How far one press skips. */
  readonly leap: number;
  goTo(position: number): void;
  /** A position in words. The default is its number. */
  describe?(position: number): string;
}

/** Pause, speed and seek for any game's replay. The game's scene moves `position` on as it plays. */
export class Viewer {
  readonly position = signal(0);
  readonly isPlaying = signal(true);
  /** Set by a scene that needs several frames to get to the position. */
  readonly isSeeking = signal(false);
  readonly speed = signal<(typeof SPEEDS)[number]>(1);

  constructor(readonly track: ReplayTrack) {}

  /** How much of the replay's time passes in this much real time. */
  paced(elapsedMs: number): number {
    return this.isPlaying.peek() ? elapsedMs * this.speed.peek() : 0;
  }

  get isAtEnd(): boolean {
    return this.position.value >= this.track.length;
  }

  seek(position: number): void {
    const bounded = Math.max(0, Math.min(this.track.length, Math.round(position)));
    this.track.goTo(bounded);
    this.position.value = bounded;
  }

  finish(): void {
    this.isPlaying.value = false;
    this.seek(this.track.length);
  }

  skip(leaps: number): void {
    this.seek(this.position.value + leaps * this.track.leap);
  }

  /** From the end it starts over. */
  toggle(): void {
    this.isPlaying.value = this.isAtEnd || !this.isPlaying.value;
    if (this.isAtEnd) this.seek(0);
  }

  changeSpeed(): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1;
  }
}
