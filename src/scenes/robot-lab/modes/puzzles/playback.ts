import { batch, type Signal, signal } from '@preact/signals';
import type { TestRun } from '../../../../domain/robot-lab/puzzle';
import type { StepAnimator } from '../../step-animator';

/** Tests that pass play this many times faster, since they only repeat what the player has just watched. */
const HASTE = 7;

/** Where the player is in a program's tests: which test, and after which card. */
export class Playback {
  readonly runs: Signal<readonly TestRun[]>;
  readonly test = signal(0);
  /** How many steps have been shown, counting one that is still moving. */
  readonly cursor = signal(0);
  readonly isRunning = signal(false);
  /** For the tests that the last run got to: whether each passed. */
  readonly verdicts = signal<readonly boolean[]>([]);

  constructor(
    runs: readonly TestRun[],
    readonly animator: StepAnimator,
    private readonly onVerdict: () => void,
  ) {
    this.runs = signal(runs);
  }

  get run(): TestRun {
    const run = this.runs.value[this.test.value];
    if (!run) throw new RangeError('A puzzle needs a test');
    return run;
  }

  get isAtEnd(): boolean {
    return this.cursor.value === this.run.steps.length && !this.animator.isMoving.value;
  }

  load(runs: readonly TestRun[]): void {
    batch(() => {
      this.runs.value = runs;
      this.verdicts.value = [];
      this.jump(this.test.value, 0);
    });
  }

  /** Stops, and shows a test after this many steps. */
  jump(test: number, cursor: number): void {
    batch(() => {
      this.isRunning.value = false;
      this.test.value = test;
      const { steps, start } = this.run;
      this.cursor.value = Math.max(0, Math.min(cursor, steps.length));
      const step = steps[this.cursor.value - 1];
      this.animator.rest(step?.after ?? start, step);
    });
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

  /** Plays the tests in order, up to the first that fails. Asked again meanwhile, it goes straight there. */
  runAll(): void {
    if (this.isRunning.value) this.conclude();
    else this.runTest(0);
  }

  private runTest(test: number): void {
    batch(() => {
      this.jump(test, 0);
      this.isRunning.value = true;
      this.verdicts.value = Array<boolean>(test).fill(true);
    });
    const { passes, steps } = this.run;
    const isShowcase = !passes || (test === 0 && this.runs.value.every((run) => run.passes));
    const goOn = (): void => {
      if (this.cursor.value < steps.length) this.playNext(goOn, isShowcase ? 1 : HASTE);
      else if (passes && test + 1 < this.runs.value.length) this.runTest(test + 1);
      else this.conclude();
    };
    goOn();
  }

  private playNext(onEnd?: () => void, haste?: number): void {
    const step = this.run.steps[this.cursor.value];
    if (!step) return;
    this.cursor.value++;
    this.animator.play(step, onEnd, haste);
  }

  private conclude(): void {
    const runs = this.runs.value;
    const failing = runs.findIndex((run) => !run.passes);
    const last = failing < 0 ? runs.length - 1 : failing;
    this.jump(last, Infinity);
    this.verdicts.value = runs.slice(0, last + 1).map((run) => run.passes);
    this.onVerdict();
  }
}
