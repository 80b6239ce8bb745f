import { signal } from '@preact/signals';
import type { Action } from '../../app/input';
import { isOver, type RoundStatus } from '../../domain/core/rules';
import { ScreenScene } from './screen-scene';

/** How long a win or a loss plays out before the result covers it. */
const FINALE_MS = 1300;
/** Confirms that follow each other this quickly are a player hurrying the game along. */
const DRUMMING_MS = 400;
/** Not directions: those are the last, late turns of the round. */
const SKIPS: readonly Action[] = ['confirm', 'back', 'pause'];

/** What every game's scene does alike: it reports its round's status, and leads from the finale to the result. */
export abstract class GameScene extends ScreenScene {
  /** Whether the result is on show. */
  protected readonly hasResult = signal(false);
  private lastConfirmInPlay = -Infinity;

  protected beginRound(): void {
    const { app } = this;
    this.hasResult.value = false;
    app.round.value = 'ready';
    this.untilShutdown(() => {
      app.round.value = undefined;
    });
    this.untilShutdown(app.input.listen(({ action }) => this.onPress(action)));
  }

  protected report(status: RoundStatus): void {
    if (status === this.app.round.peek()) return;
    this.app.round.value = status;
    if (!isOver(status)) return;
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
