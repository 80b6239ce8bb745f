import { signal } from '@preact/signals';
import { isOver, type RoundStatus } from '../../domain/core/rules';
import { ScreenScene } from './screen-scene';

/** How long a win or a loss plays out before the result covers it. */
const FINALE_MS = 1300;

/** What every game's scene does alike: it reports its round's status, and leads from the finale to the result. */
export abstract class GameScene extends ScreenScene {
  /** Whether the result is on show. */
  protected readonly hasResult = signal(false);

  protected beginRound(): void {
    this.hasResult.value = false;
    this.app.round.value = 'ready';
    this.untilShutdown(() => {
      this.app.round.value = undefined;
    });
  }

  protected report(status: RoundStatus): void {
    if (status === this.app.round.value) return;
    this.app.round.value = status;
    if (!isOver(status)) return;
    const showResult = (): void => {
      this.hasResult.value = true;
    };
    this.time.delayedCall(FINALE_MS, showResult);
    // Directions do not skip the finale: they are the last, late turns of the round.
    this.untilShutdown(
      this.app.input.listen(({ action }) => {
        if (this.hasResult.value || this.app.pauses.any.value || !['confirm', 'back', 'pause'].includes(action))
          return false;
        showResult();
        return true;
      }),
    );
    window.addEventListener('click', showResult);
    this.untilShutdown(() => window.removeEventListener('click', showResult));
  }
}
