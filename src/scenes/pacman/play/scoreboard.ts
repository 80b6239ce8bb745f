import { batch, signal } from '@preact/signals';
import { secondsToTicks, ticksToMs } from '../../../domain/core/ticks';
import type { PacmanEvent } from '../../../domain/pacman/events';
import type { Round } from '../../../domain/pacman/round';
import type { Friend } from './race-verdict';

/** A time or a score: the player's own, as a function where it can change during the round, or a friend's. */
export type ToBeat = number | (() => number | undefined) | Friend;

/** The most important first. */
const NEWS = [
  'cleared',
  'lined-up',
  'extra-life',
  'revived',
  'boss-hit',
  'gate-opened',
  'chain-broken',
  'caught',
  'pill-appeared',
  'pill-destroyed',
  'power-ended',
  'bonus-appeared',
] as const;
export type News = (typeof NEWS)[number];

const NEWS_TICKS = secondsToTicks(3);
/** The clock shows tenths, so the HTML changes ten times a second and not sixty. */
const TICKS_PER_TENTH = secondsToTicks(0.1);

/** What the bars around the maze show of a round. */
export class Scoreboard<R extends Round = Round> {
  readonly score = signal(0);
  readonly dotsLeft = signal(0);
  readonly timeMs = signal(0);
  readonly powerMs = signal(0);
  /** Whether any ghost is about that a pill makes food of. A boss is not eaten, but hit. */
  readonly hasPrey = signal(false);
  readonly news = signal<News | undefined>(undefined);
  /** Counts the happenings that may have changed a round's other figures, such as its lives. */
  readonly changes = signal(0);
  private newsTick = 0;
  private lastTick = 0;

  constructor(
    readonly round: R,
    readonly toBeat?: ToBeat,
  ) {}

  update(events: readonly PacmanEvent[]): void {
    const { score, tick, power, ghosts, players } = this.round;
    const news = events.length > 0 ? NEWS.find((type) => events.some((event) => event.type === type)) : undefined;
    const hasJumped = Math.abs(tick - this.lastTick - 0.5) > 1;
    this.lastTick = tick;
    batch(() => {
      this.score.value = score;
      this.dotsLeft.value = this.round.board.dots.size;
      this.timeMs.value = ticksToMs(tick - (tick % TICKS_PER_TENTH));
      this.powerMs.value = ticksToMs(Math.ceil(power / TICKS_PER_TENTH) * TICKS_PER_TENTH);
      this.hasPrey.value = ghosts.some(({ kind, isEaten }) => kind !== 'boss' && !isEaten);
      if (hasJumped || events.some(({ type }) => type !== 'dot-eaten')) this.changes.value++;
      // Being caught is news only to a partner who goes on.
      if (news && ghosts.length > 0 && (news !== 'caught' || players.some(({ isCaught }) => !isCaught))) {
        this.news.value = news;
        this.newsTick = tick;
      } else if (news || hasJumped || tick >= this.newsTick + NEWS_TICKS) this.news.value = undefined;
    });
  }
}
