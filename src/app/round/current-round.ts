import { batch, computed, signal, untracked } from '@preact/signals';
import { isOver, type RoundStatus } from '../../domain/core/rules';
import type { RoundName } from '../host/messages';
import type { Input } from '../input/input';
import type { Pauses } from './pauses';
import type { Happening, PlayEvents } from './play-events';

export interface RoundInfo {
  readonly name: RoundName;
  readonly kind: 'play' | 'practice' | 'replay';
  /** Two people play at the same time, so losing either one's pad pauses it. */
  readonly isCoop?: boolean;
  /** The theme's folder whose tune it plays, where that is not its game's. */
  readonly music?: string;
  /** Whether it has been stored, to be continued later. */
  isKept?(): boolean;
}

export interface RoundProgress {
  readonly status: RoundStatus;
  readonly score: number;
  /** The round's time when its status or score last changed. */
  readonly timeMs: number;
  /** Its code, once it is over. */
  readonly replay?: string;
}

/** The round on the screen. Its scene reports here, and the rest of the game reads it here. */
export class CurrentRound {
  /** Both are undefined where there is no round. */
  readonly info = signal<RoundInfo | undefined>(undefined);
  readonly progress = signal<RoundProgress | undefined>(undefined);
  readonly status = computed(() => this.progress.value?.status);
  readonly isUnderWay = computed(() => this.status.value !== undefined && !isOver(this.status.value));
  /** Loading the next screen stops the round too, but is not shown or reported as a pause. */
  readonly isPaused = computed(() => this.isUnderWay.value && this.pauses.anyBut('loading'));
  /** A level or a life has ended within the round, and the next has not begun. */
  readonly isBetweenLevels = signal(false);
  /** The rules already know an outcome that the screen is still showing, so nothing else may give it away. */
  readonly isRevealing = signal(false);
  readonly isReplay = computed(() => this.info.value?.kind === 'replay');

  /** What leaving now would do to the round. Undefined where there is nothing to lose. */
  get fate(): 'roundKept' | 'roundLost' | undefined {
    const info = this.info.value;
    if (info?.isKept?.()) return 'roundKept';
    return this.status.value === 'playing' && info?.kind !== 'replay' ? 'roundLost' : undefined;
  }

  constructor(
    private readonly pauses: Pauses,
    private readonly input: Input,
    private readonly events: PlayEvents,
  ) {}

  begin(info: RoundInfo): void {
    this.set(info, { status: 'ready', score: 0, timeMs: 0 });
  }

  leave(): void {
    this.set(undefined, undefined);
  }

  report(progress: RoundProgress): void {
    const before = this.progress.peek();
    const { status, score, timeMs, replay = '' } = progress;
    if (before?.status === 'ready' && status !== 'ready') this.publish({ type: 'started' });
    if (score !== before?.score) this.publish({ type: 'scored', score });
    if (isOver(status) && status !== before?.status)
      this.publish({ type: 'ended', outcome: status, score, timeMs, replay });
    this.progress.value = progress;
  }

  publish(happening: Happening): void {
    const info = this.info.peek();
    if (info && info.kind !== 'replay')
      untracked(() => this.events.publish({ ...happening, round: info.name }, info.kind === 'practice'));
  }

  /** Stops a round that is under way until the player goes on. */
  pause(reason: 'player' | 'lost-focus' | 'lost-pad'): void {
    if (reason !== 'player') this.input.releaseAll();
    if (this.isUnderWay.value) this.pauses.add(reason);
  }

  private set(info: RoundInfo | undefined, progress: RoundProgress | undefined): void {
    batch(() => {
      this.info.value = info;
      this.isBetweenLevels.value = this.isRevealing.value = false;
      this.progress.value = progress;
    });
  }
}
