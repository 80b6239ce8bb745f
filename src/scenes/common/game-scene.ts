import { signal } from '@preact/signals';
import { type ComponentChildren, h } from 'preact';
import type { Action } from '../../app/input/actions';
import type { ModeRound, RecordedMode } from '../../domain/core/mode';
import type { ReplayHead } from '../../domain/core/replay';
import { writeReplay } from '../../domain/core/replay-code';
import { isOver, type RoundStatus } from '../../domain/core/rules';
import type { SceneContext } from './mode-view';
import { ReplayContext } from './scene-context';
import { ScreenScene } from './screen-scene';

/** How long a win or a loss plays out before the result covers it. */
const FINALE_MS = 1300;
/** Confirms that follow each other this quickly are a player mashing the button to hurry the game along. */
const MASHING_MS = 400;
/** A longer frame is a stall, which does not count as playing time. */
const LONGEST_FRAME_MS = 250;
/** What skips the finale. Directions do not, since they are often turns that came too late. */
const SKIPS: readonly Action[] = ['confirm', 'back', 'pause'];

/** Gives the code of a round that is over. */
export type Recorder = (head: ReplayHead) => string | undefined;

/** `current` gives the setup and the round as they are at the end. */
export function recorder<Setup, Round extends ModeRound, Run>(
  mode: RecordedMode<Setup, Round, Run>,
  current: () => { readonly setup: Setup; readonly round: Round },
): Recorder {
  return (head) => {
    const { setup, round } = current();
    try {
      return writeReplay(mode, { ...head, run: mode.record(setup, round) });
    } catch (error) {
      // A round past the format's limits, such as 2,000 mazes of Arcade, still gets its result.
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  };
}

/** What every game's scene does alike: it reports its round's status, and leads from the finale to the result. */
export abstract class GameScene<Request> extends ScreenScene {
  /** Whether the result is on show. */
  protected readonly hasResult = signal(false);
  /** The slowest game speed that the round has run at, in percent. */
  protected slowestSpeed = 100;
  private record?: Recorder;
  private playedMs = 0;
  private overMs = 0;
  private lastConfirmInPlay = -Infinity;

  constructor(
    protected readonly context: SceneContext<Request>,
    config?: Phaser.Types.Scenes.SettingsConfig,
  ) {
    super(context.app, config);
  }

  protected override show(content: ComponentChildren): void {
    super.show(h(ReplayContext.Provider, { value: this.context }, content));
  }

  /** Only a round with a recorder leads to a result. A replay has none. */
  protected beginRound({ record, isCoop }: { readonly record?: Recorder; readonly isCoop?: boolean } = {}): void {
    const { round, preferences, input } = this.app;
    const { mode, difficulty, watched } = this.context;
    this.record = record;
    round.begin({
      name: { game: mode.game, mode: mode.id, difficulty },
      kind: watched ? 'replay' : mode.isPractice ? 'practice' : 'play',
      isCoop,
    });
    this.untilShutdown(() => round.leave());
    if (!record) return;
    this.everyFrame((_timeMs, elapsedMs) => {
      if (round.status.peek() === 'playing' && !round.isPaused.peek()) {
        this.playedMs += Math.min(elapsedMs, LONGEST_FRAME_MS);
        this.slowestSpeed = Math.min(this.slowestSpeed, preferences.settings.speed);
      }
      if (!round.isUnderWay.peek()) this.overMs += elapsedMs;
      if (this.overMs >= FINALE_MS) this.hasResult.value = true;
    });
    const skipFinale = (): void => {
      if (this.overMs > 0) this.hasResult.value = true;
    };
    window.addEventListener('click', skipFinale, { capture: true });
    this.untilShutdown(() => window.removeEventListener('click', skipFinale, { capture: true }));
    this.untilShutdown(input.listen(({ action }) => this.onPress(action)));
  }

  /** A game with a clock of its own gives its time. For the others, it is the time spent playing. */
  protected report(status: RoundStatus, score: number, timeMs = Math.round(this.playedMs)): void {
    const { round } = this.app;
    const before = round.progress.peek();
    if (status === before?.status && score === before.score) return;
    const { difficulty } = this.context;
    const replay = isOver(status) ? this.record?.({ difficulty, speed: this.slowestSpeed, timeMs }) : undefined;
    round.report({ status, score, timeMs, replay });
  }

  private onPress(action: Action): boolean {
    const { pauses, round } = this.app;
    const { now } = this.game.loop;
    if (pauses.any.value) return false;
    const isMashing = action === 'confirm' && now - this.lastConfirmInPlay < MASHING_MS;
    if (action === 'confirm' && (isMashing || round.isUnderWay.value)) this.lastConfirmInPlay = now;
    if (round.isUnderWay.value) return false;
    // A player who is still mashing Confirm when the round ends would skip the result and start the next round.
    if (isMashing) return true;
    if (this.hasResult.value || !SKIPS.includes(action)) return false;
    this.hasResult.value = true;
    return true;
  }
}
