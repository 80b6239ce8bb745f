/** Real time while something runs. Frames cannot count it, since there are none while a player thinks. */
export class Stopwatch {
  private sinceMs?: number;

  constructor(private countedMs = 0) {}

  get timeMs(): number {
    return Math.round(this.countedMs + (this.sinceMs === undefined ? 0 : performance.now() - this.sinceMs));
  }

  setRunning(isRunning: boolean): void {
    this.countedMs = this.timeMs;
    this.sinceMs = isRunning ? performance.now() : undefined;
  }
}
