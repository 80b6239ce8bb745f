import { batch, type Signal, signal } from '@preact/signals';
import { ChoiceGuard } from '../../app/round/choice-guard';
import { type Cue, Timeline } from '../../app/round/timeline';
import { isOver, type RoundStatus } from '../../domain/core/rules';
import {
  type Duel,
  type DuelCommand,
  type Exchange,
  isDefenceRolled,
  isKnockout,
  otherSeat,
  type Pair,
  pointsAfter,
  type Seat,
  withSeat,
} from '../../domain/dice-duel/duel';
import type { DuelRound } from '../../domain/dice-duel/duel-round';
import { type Choreography, choreograph } from '../../entities/dice-duel/choreography';

const BEFORE_ROLL_MS = 180;
/** Long enough to see what the computer has rolled. */
const BEFORE_CHOICE_MS = 750;
const BETWEEN_BOUTS_MS = 1700;

const AUTO_PLAY_SPEED = 1.8;

export interface DirectorHooks {
  /** The computer's command for the second seat. Without it, two people play. */
  readonly computer?: () => DuelCommand;
  /** In a replay it gives the commands of both seats. */
  readonly script?: () => DuelCommand;
  sound(name: string, pitch?: number): void;
  /** Both are called as soon as the rules know, before it is shown. */
  stepped?(exchange: Exchange): void;
  decided?(status: RoundStatus): void;
}

/** Paces a duel: it passes commands to the rules, shows each exchange, and lets the computer have its turns. */
export class Director<D extends Duel = Duel> {
  readonly show: Signal<Choreography>;
  /** These follow the animation and not the rules, so that they do not give a result away. */
  readonly points: Signal<Pair<number>>;
  readonly hasLanded = signal(true);
  /** Whether all that the rules know has been shown. */
  readonly isSettled = signal(true);
  readonly told = signal<readonly Exchange[]>([]);
  readonly status = signal<RoundStatus>('ready');
  /** Whether a person is to give the next command, now. */
  readonly isAsking = signal(true);
  readonly isAutoPlaying = signal(false);
  readonly isBetweenBouts = signal(false);

  readonly guard = new ChoiceGuard();

  /** What both begin with. */
  readonly fullPoints: number;

  private readonly timeline = new Timeline();
  private readonly interval = new Timeline();

  constructor(
    public round: DuelRound<D>,
    private readonly hooks: DirectorHooks,
  ) {
    const table = round.table();
    this.show = signal(choreograph(table));
    this.points = signal(table.points);
    // A continued duel has had exchanges already.
    this.fullPoints = (round.exchanges[0] ?? table).points[0];
  }

  get duel(): D {
    return this.round.duel;
  }

  /** The seat to be highlighted: the one that is asked, or else the one whose move is shown. */
  get turn(): Seat {
    return this.isAsking.value ? this.duel.mover : this.show.value.exchange.attacker;
  }

  /** Whether a press now is one that a person must mean: a choice, or the first of another person's turn. */
  get isGuarded(): boolean {
    return !this.duel.commands.includes('roll') || (!this.hooks.computer && this.status.value !== 'ready');
  }

  get timeMs(): number {
    return this.timeline.timeMs;
  }

  /** Before the first roll, names and dice can still change. */
  replace(round: DuelRound<D>): void {
    this.round = round;
    this.setTable();
  }

  /** Goes on from where the duel stands after these commands. */
  jump(commands: readonly DuelCommand[]): void {
    this.round.restore(commands);
    const { duel, exchanges: told } = this.round;
    const last = told.at(-1) ?? duel.table();
    this.interval.play([]);
    this.timeline.play([]);
    batch(() => {
      this.show.value = choreograph(last);
      this.timeline.timeMs = this.show.value.endMs;
      this.points.value = pointsAfter(last);
      this.told.value = told;
      this.hasLanded.value = this.isSettled.value = true;
      this.status.value = isOver(duel.status) ? duel.status : 'playing';
      if (!isOver(duel.status)) this.passTurn();
    });
  }

  /** Returns whether anything is under way. */
  advance(elapsedMs: number): boolean {
    const speed = this.isAutoPlaying.peek() ? AUTO_PLAY_SPEED : 1;
    this.guard.advance(elapsedMs);
    const isWaiting = this.interval.advance(elapsedMs, speed);
    return this.timeline.advance(elapsedMs, speed) || isWaiting;
  }

  give(command: DuelCommand): void {
    if (this.isAsking.value && (!this.isGuarded || this.guard.admits())) this.act(command);
  }

  /** Skips the running animation, or the wait after it. */
  hurry(): void {
    this.guard.noteHurry();
    (this.timeline.isPlaying ? this.timeline : this.interval).skip();
  }

  toggleAutoPlay(): void {
    this.isAutoPlaying.value = !this.isAutoPlaying.value;
    if (this.timeline.isPlaying || isOver(this.duel.status)) return;
    this.interval.play([]);
    this.passTurn();
  }

  private act(command: DuelCommand): void {
    const [exchange] = this.round.step(command);
    if (!exchange) return;
    if (isOver(this.duel.status)) this.hooks.decided?.(this.duel.status);
    const show = choreograph(exchange);
    batch(() => {
      this.show.value = show;
      this.status.value = 'playing';
      this.isAsking.value = false;
      this.hasLanded.value = this.isSettled.value = false;
    });
    this.hooks.stepped?.(exchange);
    this.timeline.play(this.cuesFor(show));
  }

  private cuesFor({ exchange, landMs, flights, endMs }: Choreography): Cue[] {
    const sound = (atMs: number, name: string, pitch?: number): Cue => ({
      atMs,
      run: (isSkipped) => isSkipped || this.hooks.sound(name, pitch),
    });
    const defender = otherSeat(exchange.attacker);
    const land = (): void => {
      this.hasLanded.value = true;
    };
    const wound = (): void => {
      this.points.value = withSeat(this.points.value, defender, Math.max(0, this.points.value[defender] - 1));
    };
    return [
      ...(landMs > 0 ? [sound(0, 'roll')] : []),
      ...(exchange.kind === 'fumbled' ? [sound(landMs, 'fumble')] : []),
      ...(flights[0] ? [sound(flights[0].startMs, 'throw')] : []),
      ...flights.map((flight, index) =>
        sound(flight.endMs, flight.wound === undefined ? 'clash' : 'hit', 1 + index / 20),
      ),
      ...flights.flatMap((flight) => (flight.wound === undefined ? [] : { atMs: flight.endMs, run: wound })),
      { atMs: landMs, run: land },
      { atMs: endMs, run: () => batch(() => this.settle(exchange)) },
    ];
  }

  private settle(exchange: Exchange): void {
    this.told.value = [...this.told.value, exchange];
    this.isSettled.value = true;
    this.status.value = this.duel.status;
    if (isKnockout(exchange)) this.endBout(exchange);
    else this.passTurn();
  }

  private endBout(exchange: Exchange): void {
    // Between two people, somebody has always won.
    const isGoodNews = exchange.attacker === 0 || !this.hooks.computer;
    this.isBetweenBouts.value = true;
    this.hooks.sound(isGoodNews ? 'won' : 'lost');
    if (!isOver(this.duel.status)) this.interval.play([{ atMs: BETWEEN_BOUTS_MS, run: () => this.passTurn() }]);
  }

  private passTurn(): void {
    const { duel, hooks } = this;
    const isRoll = duel.commands.includes('roll');
    this.isBetweenBouts.value = false;
    // A guard stays on the table to be looked at. In Classic the last roll does.
    if (isRoll && !isDefenceRolled(this.show.value.exchange)) this.setTable();
    const decide =
      hooks.script ??
      (duel.mover === 1 && hooks.computer ? hooks.computer : this.isAutoPlaying.value && ((): DuelCommand => 'roll'));
    this.isAsking.value = !decide;
    this.guard.noteChoiceShown();
    if (decide)
      this.interval.play([{ atMs: isRoll ? BEFORE_ROLL_MS : BEFORE_CHOICE_MS, run: () => this.act(decide()) }]);
  }

  private setTable(): void {
    const table = this.duel.table();
    this.show.value = choreograph(table);
    this.points.value = table.points;
  }
}
