import { batch, type Signal, signal } from '@preact/signals';
import { type Cue, Reel } from '../../app/reel';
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
  withSeat,
} from '../../domain/dice-duel/duel';
import { type Choreography, choreograph } from '../../entities/dice-duel/choreography';

const BEFORE_ROLL_MS = 180;
/** Long enough to see what the computer has rolled. */
const BEFORE_CHOICE_MS = 750;
const BETWEEN_BOUTS_MS = 1700;
/** The choice appears where "Faster" was, so a press meant for that must not make it. */
const CHOICE_GUARD_MS = 450;
const AUTO_PLAY_SPEED = 1.8;

export interface Crew {
  /** The computer's command for the second seat. Without it, two people play. */
  readonly computer?: () => DuelCommand;
  /** In a replay it gives the commands of both seats. */
  readonly script?: () => DuelCommand;
  sound(name: string, pitch?: number): void;
  /** Told as soon as the rules know, before it is shown. */
  decided(status: RoundStatus): void;
}

/** Paces a duel: it passes commands to the rules, shows each exchange, and lets the computer have its turns. */
export class Director {
  readonly show: Signal<Choreography>;
  /** The following lag behind the rules, so that they give nothing away. */
  readonly points: Signal<Pair<number>>;
  readonly hasLanded = signal(true);
  readonly told = signal<readonly Exchange[]>([]);
  readonly status = signal<RoundStatus>('ready');
  /** Whether a person is to give the next command, now. */
  readonly isAsking = signal(true);
  readonly isAutoPlaying = signal(false);

  /** All that have been carried out. */
  commands: DuelCommand[] = [];

  private readonly reel = new Reel();
  private readonly interval = new Reel();
  private sinceHurriedMs = Infinity;

  constructor(
    public duel: Duel,
    private readonly crew: Crew,
  ) {
    this.show = signal(choreograph(duel.table()));
    this.points = signal(duel.table().points);
  }

  get timeMs(): number {
    return this.reel.timeMs;
  }

  /** Before the first roll, names and dice can still change. */
  replace(duel: Duel): void {
    this.duel = duel;
    this.setTable();
  }

  /** Goes on from where a fresh duel stands after these commands. */
  jump(duel: Duel, commands: readonly DuelCommand[]): void {
    const told = commands.flatMap((command) => duel.step(command));
    const last = told.at(-1) ?? duel.table();
    this.duel = duel;
    this.commands = [...commands];
    this.interval.play([]);
    this.reel.play([]);
    batch(() => {
      this.show.value = choreograph(last);
      this.reel.timeMs = this.show.value.endMs;
      this.points.value = pointsAfter(last);
      this.told.value = told;
      this.hasLanded.value = true;
      this.status.value = isOver(duel.status) ? duel.status : 'playing';
      if (!isOver(duel.status)) this.passTurn();
    });
  }

  advance(elapsedMs: number): void {
    const speed = this.isAutoPlaying.peek() ? AUTO_PLAY_SPEED : 1;
    this.sinceHurriedMs += elapsedMs;
    this.interval.advance(elapsedMs, speed);
    this.reel.advance(elapsedMs, speed);
  }

  give(command: DuelCommand): void {
    if (this.isAsking.value && (command === 'roll' || this.sinceHurriedMs > CHOICE_GUARD_MS)) this.act(command);
  }

  /** Ends what is on show, or the wait after it. */
  hurry(): void {
    this.sinceHurriedMs = 0;
    (this.reel.isPlaying ? this.reel : this.interval).skip();
  }

  toggleAutoPlay(): void {
    this.isAutoPlaying.value = !this.isAutoPlaying.value;
    if (this.reel.isPlaying || isOver(this.duel.status)) return;
    this.interval.play([]);
    this.passTurn();
  }

  private act(command: DuelCommand): void {
    const [exchange] = this.duel.step(command);
    if (!exchange) return;
    this.commands.push(command);
    if (isOver(this.duel.status)) this.crew.decided(this.duel.status);
    const show = choreograph(exchange);
    batch(() => {
      this.show.value = show;
      this.status.value = 'playing';
      this.isAsking.value = false;
      this.hasLanded.value = false;
    });
    this.reel.play(this.cuesFor(show));
  }

  private cuesFor({ exchange, landMs, flights, endMs }: Choreography): Cue[] {
    const sound = (atMs: number, name: string, pitch?: number): Cue => ({
      atMs,
      run: (isSkipped) => isSkipped || this.crew.sound(name, pitch),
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
    this.status.value = this.duel.status;
    if (isKnockout(exchange)) this.endBout(exchange);
    else this.passTurn();
  }

  private endBout(exchange: Exchange): void {
    // Between two people, somebody has always won.
    const isGoodNews = exchange.attacker === 0 || !this.crew.computer;
    this.crew.sound(isGoodNews ? 'won' : 'lost');
    if (!isOver(this.duel.status)) this.interval.play([{ atMs: BETWEEN_BOUTS_MS, run: () => this.passTurn() }]);
  }

  private passTurn(): void {
    const { duel, crew } = this;
    const isRoll = duel.commands.includes('roll');
    // A guard stays on the table to be looked at. In Classic the last roll does.
    if (isRoll && !isDefenceRolled(this.show.value.exchange)) this.setTable();
    const decide =
      crew.script ??
      (duel.mover === 1 && crew.computer ? crew.computer : this.isAutoPlaying.value && ((): DuelCommand => 'roll'));
    this.isAsking.value = !decide;
    if (decide)
      this.interval.play([{ atMs: isRoll ? BEFORE_ROLL_MS : BEFORE_CHOICE_MS, run: () => this.act(decide()) }]);
  }

  private setTable(): void {
    const table = this.duel.table();
    this.show.value = choreograph(table);
    this.points.value = table.points;
  }
}
