import { signal } from '@preact/signals';
import type { Action } from '../../app/input';
import { type ReplayHead, type RunFormat, writeReplay } from '../../domain/core/replay';
import { isOver, type RoundStatus } from '../../domain/core/rules';
import { ScreenScene } from './screen-scene';

/** How long a win or a loss plays out before the result covers it. */
const FINALE_MS = 1300;
/** Confirms that follow each other this quickly are a player hurrying the game along. */
const DRUMMING_MS = 400;
/** A stall is not play. */
const LONGEST_FRAME_MS = 250;
/** Not directions: those are the last, late turns of the round. */
const SKIPS: readonly Action[] = ['confirm', 'back', 'pause'];

/** Gives the code of a round that is over. */
export type Recorder = (head: ReplayHead) => string;

export function recorder<Run>(format: RunFormat<Run>, run: () => Run): Recorder {
  return (head) => writeReplay(format, { ...head, run: run() });
}

/** What every game's scene does alike: it reports its round's status, and leads from the finale to the result. */
export abstract class GameScene extends ScreenScene {
  /** Whether the result is on show. */
  protected readonly hasResult = signal(false);
  /** The slowest game speed that the round has run at, in percent. */
  protected slowestSpeed = 100;
  private record?: Recorder;
  private playedMs = 0;
  private overMs = 0;
  private lastConfirmInPlay = -Infinity;

  /** Only a round with a recorder leads to a result. A replay has none. */
  protected beginRound(record?: Recorder): void {
    const { app } = this;
    this.hasResult.value = false;
    this.record = record;
    this.slowestSpeed = 100;
    this.playedMs = 0;
    this.overMs = 0;
    app.standing.value = { status: 'ready', score: 0, timeMs: 0 };
    this.untilShutdown(() => {
      app.standing.value = undefined;
    });
    if (!record) return;
    this.everyFrame((_timeMs, elapsedMs) => {
      if (app.status.peek() === 'playing') {
        this.playedMs += Math.min(elapsedMs, LONGEST_FRAME_MS);
        this.slowestSpeed = Math.min(this.slowestSpeed, app.settings.speed);
      }
      if (!app.isUnderWay.peek()) this.overMs += elapsedMs;
      if (this.overMs >= FINALE_MS) this.hasResult.value = true;
    });
    const skipFinale = (): void => {
      if (this.overMs > 0) this.hasResult.value = true;
    };
    window.addEventListener('click', skipFinale, { capture: true });
    this.untilShutdown(() => window.removeEventListener('click', skipFinale, { capture: true }));
    this.untilShutdown(app.input.listen(({ action }) => this.onPress(action)));
  }

  /** A game with a clock of its own gives its time. For the others, it is the time spent playing. */
  protected report(status: RoundStatus, score: number, timeMs = Math.round(this.playedMs)): void {
    const { standing, choice } = this.app;
    const before = standing.peek();
    if (status === before?.status && score === before.score) return;
    const { game, mode, difficulty } = choice.peek();
    const replay = isOver(status)
      ? this.record?.({ game, mode, difficulty, speed: this.slowestSpeed, timeMs })
      : undefined;
    standing.value = { status, score, timeMs, replay };
  }

  private onPress(action: Action): boolean {
    const { app } = this;
    const { now } = this.game.loop;
    if (app.pauses.any.value) return false;
    const isDrumming = action === 'confirm' && now - this.lastConfirmInPlay < DRUMMING_MS;
    if (action === 'confirm' && (isDrumming || app.isUnderWay.value)) this.lastConfirmInPlay = now;
    if (app.isUnderWay.value) return false;
    // Drumming that goes on past the end must not run through the result into the next round.
    if (isDrumming) return true;
    if (this.hasResult.value || !SKIPS.includes(action)) return false;
    this.hasResult.value = true;
    return true;
  }
}
