import { batch, signal } from '@preact/signals';
import { secondsToTicks, ticksToMs } from '../../domain/core/ticks';
import type { PacmanEvent } from '../../domain/pacman/events';
import type { TimeTrial } from '../../domain/pacman/time-trial';

const NEWS = ['pill-appeared', 'pill-destroyed', 'power-ended'] as const;
export type News = (typeof NEWS)[number];

const NEWS_TICKS = secondsToTicks(3);
/** The clock shows tenths, so the HTML changes ten times a second and not sixty. */
const TICKS_PER_TENTH = secondsToTicks(0.1);

/** What the bars around the maze show of a round. */
export class Scoreboard {
  readonly score = signal(0);
  readonly timeMs = signal(0);
  readonly powerMs = signal(0);
  readonly news = signal<News | undefined>(undefined);
  /** The slowest game speed that the round has run at, in percent. */
  speed = 100;
  /** The record that a won round is measured against. */
  record?: number;
  private newsEnds = 0;

  constructor(
    readonly round: TimeTrial,
    /** As it stood when the round began. */
    readonly timeToBeat: number | undefined,
  ) {}

  update(events: readonly PacmanEvent[]): void {
    const { score, tick, power, ghosts } = this.round;
    const news = NEWS.find((type) => events.some((event) => event.type === type));
    batch(() => {
      this.score.value = score;
      this.timeMs.value = ticksToMs(tick - (tick % TICKS_PER_TENTH));
      this.powerMs.value = ticksToMs(Math.ceil(power / TICKS_PER_TENTH) * TICKS_PER_TENTH);
      if (news && ghosts.length > 0) {
        this.news.value = news;
        this.newsEnds = tick + NEWS_TICKS;
      } else if (tick >= this.newsEnds) this.news.value = undefined;
    });
  }
}
