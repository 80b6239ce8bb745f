import { signal } from '@preact/signals';
import type { Action } from '../../app/input';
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

/** What every game's scene does alike: it reports its round's status, and leads from the finale to the result. */
export abstract class GameScene extends ScreenScene {
  /** Whether the result is on show. */
  protected readonly hasResult = signal(false);
  private playedMs = 0;
  private lastConfirmInPlay = -Infinity;

  protected beginRound(): void {
    const { app } = this;
    this.hasResult.value = false;
    this.playedMs = 0;
    app.standing.value = { status: 'ready', score: 0, timeMs: 0 };
    this.everyFrame((_timeMs, elapsedMs) => {
      if (app.status.peek() === 'playing') this.playedMs += Math.min(elapsedMs, LONGEST_FRAME_MS);
    });
    this.untilShutdown(() => {
      app.standing.value = undefined;
    });
    this.untilShutdown(app.input.listen(({ action }) => this.onPress(action)));
  }

  /** A game with a clock of its own gives its time. For the others, it is the time spent playing. */
  protected report(status: RoundStatus, score: number, timeMs = Math.round(this.playedMs)): void {
    const before = this.app.standing.peek();
    if (status === before?.status && score === before.score) return;
    this.app.standing.value = { status, score, timeMs };
    if (!isOver(status) || status === before?.status) return;
    const showResult = (): void => {
      this.hasResult.value = true;
    };
    this.time.delayedCall(FINALE_MS, showResult);
    window.addEventListener('click', showResult, { capture: true });
    this.untilShutdown(() => window.removeEventListener('click', showResult, { capture: true }));
  }

  private onPress(action: Action): boolean {
    const { app, time } = this;
    if (app.pauses.any.value) return false;
    const isDrumming = action === 'confirm' && time.now - this.lastConfirmInPlay < DRUMMING_MS;
    if (action === 'confirm' && (isDrumming || app.isUnderWay.value)) this.lastConfirmInPlay = time.now;
    if (app.isUnderWay.value) return false;
    // Drumming that goes on past the end must not run through the result into the next round.
    if (isDrumming) return true;
    if (this.hasResult.value || !SKIPS.includes(action)) return false;
    this.hasResult.value = true;
    return true;
  }
}
