import { batch, type Signal, signal } from '@preact/signals';
import { Timeline } from '../../../../app/round/timeline';
import type { TestRun } from '../../../../domain/robot-lab/puzzle';
import type { RowStep } from '../../../../domain/robot-lab/trace';
import { progress } from '../../../../engine/motion';
import { lengthOf } from '../../../../entities/robot-lab/crate-moves';
import type { StepAnimator } from '../../step-animator';

/** The longest that a delivery which passes may take. The later ones only repeat what the player has just watched. */
const LONGEST_MS = { first: 3000, later: 500 } as const;
/** Between those later deliveries, trucks drive this many times faster. */
const TRUCK_HASTE = 1.6;
/** A loop's steps after these grow ever quicker. */
const STEPS_AT_LEISURE = 12;
/** Enough of an endless loop to see that it goes round. */
const ENDLESS_STEPS_SHOWN = 36;
/** A full truck waits a moment, so that it is seen to be full. */
const TRUCK_MS = { wait: 260, leave: 420, arrive: 340 } as const;

function firstCatchIn({ steps }: TestRun): RowStep[] {
  const end = steps.findIndex(({ effect }) => effect === 'caught');
  return steps.slice(0, end + 1).filter(({ after, before }) => after.alarm ?? before.alarm);
}

/** Where the player is in a program's deliveries: which one, and after which step. */
export class Playback {
  readonly runs: Signal<readonly TestRun[]>;
  readonly test = signal(0);
  /** How many steps have been shown, counting one that is still moving. */
  readonly cursor = signal(0);
  readonly isRunning = signal(false);
  /** For the deliveries that the last run got to: whether each passed. */
  readonly verdicts = signal<readonly boolean[]>([]);
  private truck: 'docked' | 'arriving' | 'leaving' = 'docked';
  private readonly truckClock = new Timeline();

  constructor(
    runs: readonly TestRun[],
    readonly animator: StepAnimator,
    private readonly hooks: { onVerdict(): void; onDelivered(test: number): void },
  ) {
    this.runs = signal(runs);
  }

  get run(): TestRun {
    const run = this.runs.value[this.test.value];
    if (!run) throw new RangeError('A puzzle needs a test');
    return run;
  }

  /** The step on show. */
  get step(): RowStep | undefined {
    return this.run.steps[this.cursor.value - 1];
  }

  get isAtEnd(): boolean {
    return this.cursor.value === this.run.steps.length && !this.animator.isMoving.value;
  }

  /** Whether the delivery on show has got past the first catch of all. */
  get hasShownCatch(): boolean {
    const caught = this.firstFlight.at(-1);
    return this.run.steps.slice(0, this.cursor.value).some((step) => step === caught);
  }

  /** The steps from the first alarm that is caught to its catch, in whichever delivery that is. */
  private get firstFlight(): readonly RowStep[] {
    return this.runs.value.map(firstCatchIn).find((steps) => steps.length > 0) ?? [];
  }

  get isLeaving(): boolean {
    return this.truck === 'leaving';
  }

  /** How far the truck is from the dock, from 0 to 1. */
  get away(): number {
    const { timeMs } = this.truckClock;
    if (this.truck === 'leaving') return progress(timeMs, TRUCK_MS.wait, TRUCK_MS.leave) ** 2;
    return this.truck === 'arriving' ? (1 - progress(timeMs, 0, TRUCK_MS.arrive)) ** 2 : 0;
  }

  advance(elapsedMs: number): boolean {
    const isStepping = this.animator.advance(elapsedMs);
    const haste = this.isRunning.peek() && this.test.peek() > 0 ? TRUCK_HASTE : 1;
    return this.truckClock.advance(elapsedMs, this.animator.speed.peek() * haste) || isStepping;
  }

  load(runs: readonly TestRun[]): void {
    batch(() => {
      this.runs.value = runs;
      this.verdicts.value = [];
      this.jump(this.test.value, 0);
    });
  }

  /** Stops, and shows a delivery after this many steps. */
  jump(test: number, cursor: number): void {
    batch(() => {
      this.truck = 'docked';
      this.truckClock.play([]);
      this.isRunning.value = false;
      this.test.value = test;
      this.cursor.value = Math.max(0, Math.min(cursor, this.run.steps.length));
      this.animator.rest(this.step?.after ?? this.run.start, this.step);
    });
  }

  /** Lets the truck on show roll in. */
  arrive(onDocked?: () => void): void {
    this.truck = 'arriving';
    this.truckClock.play([{ atMs: TRUCK_MS.arrive, run: () => onDocked?.() }]);
  }

  stepBack(): void {
    this.jump(this.test.value, this.cursor.value - 1);
  }

  /** From the last card it starts over. */
  stepOn(): void {
    const isPastLast = this.cursor.value >= this.run.steps.length;
    this.jump(this.test.value, isPastLast ? 0 : this.cursor.value);
    if (!isPastLast) this.playNext();
  }

  /** Plays the rest of the delivery on show, with no verdict. */
  playOn(onEnd?: () => void, hasteOf: (step?: RowStep) => number = () => 1): void {
    const { steps, isEndless } = this.run;
    const cursor = this.cursor.value;
    if (cursor < (isEndless ? Math.min(steps.length, ENDLESS_STEPS_SHOWN) : steps.length)) {
      const haste = Math.max(hasteOf(steps[cursor]), 1 + (cursor - STEPS_AT_LEISURE) / 5);
      this.playNext(() => this.playOn(onEnd, hasteOf), haste);
    } else if (onEnd) onEnd();
    else this.jump(this.test.value, Infinity);
  }

  /** Plays the deliveries in order, up to the first that fails. Asked again meanwhile, it goes straight there. */
  runAll(): void {
    if (this.isRunning.value) this.conclude();
    else this.runTest(0);
  }

  private runTest(test: number): void {
    const isAnother = test !== this.test.value;
    batch(() => {
      this.jump(test, 0);
      this.isRunning.value = true;
      this.verdicts.value = Array<boolean>(test).fill(true);
    });
    const { passes, steps } = this.run;
    const runs = this.runs.value;
    const longestMs = LONGEST_MS[test === 0 && runs.every((run) => run.passes) ? 'first' : 'later'];
    const haste = passes ? steps.reduce((sum, step) => sum + lengthOf(step), 0) / longestMs : 1;
    const flight = this.firstFlight;
    const goOn = (): void => {
      if (!passes || test + 1 === this.runs.value.length) {
        this.conclude();
        return;
      }
      this.verdicts.value = Array<boolean>(test + 1).fill(true);
      this.hooks.onDelivered(test);
      this.leave(() => this.runTest(test + 1));
    };
    const play = (): void => this.playOn(goOn, (step) => (step && flight.includes(step) ? 1 : haste));
    if (isAnother) this.arrive(play);
    else play();
  }

  private leave(onGone?: () => void): void {
    this.truck = 'leaving';
    this.truckClock.play([{ atMs: TRUCK_MS.wait + TRUCK_MS.leave, run: () => onGone?.() }]);
  }

  private playNext(onEnd?: () => void, haste?: number): void {
    const step = this.run.steps[this.cursor.value];
    if (!step) return;
    batch(() => {
      this.cursor.value++;
      this.animator.play(step, onEnd, haste);
    });
  }

  private conclude(): void {
    const runs = this.runs.value;
    const failing = runs.findIndex((run) => !run.passes);
    const last = failing < 0 ? runs.length - 1 : failing;
    this.jump(last, Infinity);
    this.verdicts.value = runs.slice(0, last + 1).map((run) => run.passes);
    if (failing < 0) this.leave();
    this.hooks.onVerdict();
  }
}
