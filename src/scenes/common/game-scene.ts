import { effect, signal } from '@preact/signals';
import { type ComponentChildren, h } from 'preact';
import { keepDailyScore } from '../../app/daily/results';
import type { Action } from '../../app/input/actions';
import { RoundKeeper } from '../../app/round/round-keeper';
import { Stopwatch } from '../../app/round/stopwatch';
import type { Stake } from '../../app/round/unfinished';
import type { Mode, ModeRound } from '../../domain/core/mode';
import type { ReplayHead } from '../../domain/core/replay';
import { writeReplay } from '../../domain/core/replay-code';
import { isOver, type RoundStatus } from '../../domain/core/rules';
import type { SceneContext } from './mode-view';
import { announceGivenUp, useSavingWords } from './saving';
import { ShownRoundContext } from './scene-context';
import { ScreenScene } from './screen-scene';

/** How long a win or a loss plays out before the result covers it. */
const FINALE_MS = 1300;
/** Confirms that follow each other this quickly are a player mashing the button to hurry the game along. */
const MASHING_MS = 400;

/** What skips the finale. Directions do not, since they are often turns that came too late. */
const SKIPS: readonly Action[] = ['confirm', 'back', 'pause'];

export interface Recorder {
  /** Gives the code of the round as it stands. */
  (head: ReplayHead): string | undefined;
  /** Undefined where chance has no part in the round. */
  readonly seed?: number;
}

/** What a scene says about its round, so that it can be stored and continued. */
export interface Keeping {
  /** What giving it up now would cost. */
  stake(): Stake;
  /** The level's number, where the mode has levels. */
  readonly level?: number;
  /** JSON for the view's `requestToContinue`. */
  readonly extra?: unknown;
}

export interface RoundOptions {
  /** Only a round with a recorder leads to a result. A replay has none. */
  readonly record?: Recorder;
  readonly keeping?: Keeping;
  /** The number of its maze or puzzle, where it has one. */
  readonly level?: number;
  readonly isCoop?: boolean;
  /** The theme's folder whose tune it plays, where that is not its game's. */
  readonly music?: string;
  readonly finaleMs?: number;
}

/** `current` gives the setup and the round as they are when a code is asked for. */
export function recorder<Setup, Round extends ModeRound, Run>(
  mode: Mode<Setup, Round, Run>,
  current: () => { readonly setup: Setup; readonly round: Round },
): Recorder {
  const write: Recorder = (head) => {
    const { setup, round } = current();
    try {
      return writeReplay(mode, { ...head, run: mode.record(setup, round) });
    } catch (error) {
      // A round past the format's limits, such as 2,000 mazes of Arcade, still gets its result.
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  };
  const { seed }: Pick<Recorder, 'seed'> = Object(current().setup);
  return Object.assign(write, { seed });
}

/** What every game's scene does alike: it reports its round's status, and leads from the finale to the result. */
export abstract class GameScene<Request> extends ScreenScene {
  /** Whether the result is on show. */
  protected readonly hasResult = signal(false);
  /** The slowest game speed that the round has run at, in percent. */
  protected slowestSpeed: number;
  private options: RoundOptions = {};
  private keeper?: RoundKeeper;
  private readonly played: Stopwatch;
  private level = 1;
  private overMs = 0;
  private lastConfirmInPlay = -Infinity;

  constructor(
    protected readonly context: SceneContext<Request>,
    config?: Phaser.Types.Scenes.SettingsConfig,
  ) {
    super(context.app, config);
    this.slowestSpeed = context.continued?.speed ?? 100;
    this.played = new Stopwatch(context.continued?.timeMs);
  }

  protected override show(content: ComponentChildren): void {
    const { watched, openReplay, difficulty } = this.context;
    super.show(
      h(ShownRoundContext.Provider, { value: { watched, openReplay, difficulty, keeper: this.keeper } }, content),
    );
  }

  protected beginRound(options: RoundOptions = {}): void {
    const { round, preferences, input, saves } = this.app;
    const { mode, difficulty, daily, watched } = this.context;
    const seed = options.record?.seed;
    const { record, keeping, level, isCoop, music, finaleMs = FINALE_MS } = options;
    this.options = options;
    if (keeping) this.beginKeeping();
    round.begin({
      name: {
        game: mode.game,
        mode: mode.id,
        difficulty,
        ...(level && { level }),
        ...(seed !== undefined && { seed }),
        ...(daily && { daily }),
      },
      kind: watched ? 'replay' : mode.isPractice ? 'practice' : 'play',
      isCoop,
      music,
      isKept: () => this.keeper?.stake.value !== undefined && saves.isStored,
    });
    this.untilShutdown(() => round.leave());
    if (!record) return;
    this.untilShutdown(
      effect(() => {
        const isRunning = round.status.value === 'playing' && !round.isPaused.value;
        this.played.setRunning(isRunning);
        if (isRunning) this.slowestSpeed = Math.min(this.slowestSpeed, preferences.settings.speed);
      }),
    );
    this.everyFrame((_timeMs, elapsedMs) => {
      if (round.isUnderWay.peek() || this.hasResult.peek()) return;
      this.app.frames.wake();
      this.overMs += elapsedMs;
      if (this.overMs >= finaleMs) this.hasResult.value = true;
    });
    const skipFinale = (): void => {
      if (this.overMs > 0) this.hasResult.value = true;
    };
    window.addEventListener('click', skipFinale, { capture: true });
    this.untilShutdown(() => window.removeEventListener('click', skipFinale, { capture: true }));
    this.untilShutdown(input.listen(({ action }) => this.onPress(action)));
  }

  /** Moves the round on in every frame in which it is not paused. `advance` says whether anything is under way, and needs the next frame. */
  protected advanceUnlessPaused(advance: (elapsedMs: number) => boolean): void {
    const { pauses, frames } = this.app;
    this.everyFrame((_timeMs, elapsedMs) => {
      if (!pauses.any.value && advance(elapsedMs)) frames.wake();
    });
  }

  /** Call after each command that a reload must not undo. The first one gives up the game's earlier round. */
  protected keepRound(status: RoundStatus): void {
    const { keeper, context } = this;
    const { record, keeping } = this.options;
    if (!keeper || !keeping || status === 'ready') return;
    const { mode, difficulty } = context;
    const earlier = keeper.earlier.peek();
    const { timeMs } = this.played;
    const code = isOver(status) ? undefined : record?.({ difficulty, speed: this.slowestSpeed, timeMs });
    if (isOver(status)) keeper.end();
    else if (code)
      keeper.keep({
        game: mode.game,
        mode: mode.id,
        difficulty,
        level: this.level,
        daily: context.daily,
        code,
        extra: keeping.extra,
        stake: keeping.stake(),
      });
    if (earlier) announceGivenUp(this.app, earlier.stake);
  }

  private beginKeeping(): void {
    const { app, context } = this;
    const game = app.selection.gameNamed(context.mode.game);
    if (!game) return;
    const keeper = new RoundKeeper(app.saves, game, context.forfeit, context.start.continues);
    this.keeper = keeper;
    this.level = this.options.keeping?.level ?? app.selection.choice.peek().level;
    if (context.start.givesUp) keeper.giveUpEarlier();
    const keepLatest = (): void => {
      if (keeper.stake.peek()) this.keepRound('playing');
    };
    if (import.meta.env.EDITION !== 'youtube') window.addEventListener('pagehide', keepLatest);
    this.untilShutdown(() => window.removeEventListener('pagehide', keepLatest));
    this.untilShutdown(keepLatest);
    this.untilShutdown(app.pauses.any.subscribe((isPaused) => isPaused && keepLatest()));
    this.untilShutdown(
      keeper.isTakenOver.subscribe((isTakenOver) => {
        if (!isTakenOver) return;
        app.notices.say(useSavingWords.now().plain('takenOver'), true);
        app.navigation.openMenu();
      }),
    );
  }

  /** A game with a clock of its own gives its time. For the others, it is the time spent playing. */
  protected report(status: RoundStatus, score: number, timeMs = this.played.timeMs): void {
    const { round } = this.app;
    const before = round.progress.peek();
    if (status === before?.status && score === before.score) return;
    const { mode, difficulty, daily } = this.context;
    // Before the end is reported, so that whoever hears of it finds the day finished.
    if (daily && isOver(status)) keepDailyScore(this.app.saves, daily, mode.game, score);
    const replay = isOver(status) ? this.options.record?.({ difficulty, speed: this.slowestSpeed, timeMs }) : undefined;
    round.report({ status, score, timeMs, replay });
  }

  private onPress(action: Action): boolean {
    const { pauses, round } = this.app;
    const now = this.app.frames.timeMs;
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
