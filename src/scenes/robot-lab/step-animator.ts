import { batch, type Signal, signal } from '@preact/signals';
import type { App } from '../../app/app';
import { LAB_SPEED } from '../../app/robot-lab/speed.slots';
import { Timeline } from '../../app/round/timeline';
import { orderOf } from '../../domain/robot-lab/cards';
import type { LabState, Step } from '../../domain/robot-lab/lab';
import { lengthOf } from '../../entities/robot-lab/crate-moves';

const SPEEDS = [1, 2, 4, 0.5] as const;
/** How far into a step its result shows. */
const TURNING_POINT = 0.3;
/** At this haste, sounds would run into each other. */
const QUIET_HASTE = 3.5;

/** Shows the lab: at rest, or going through one step. Puzzles and the bench share it. */
export class StepAnimator {
  readonly state: Signal<LabState>;
  readonly step = signal<Step | undefined>(undefined);
  readonly isMoving = signal(false);
  readonly speed: Signal<(typeof SPEEDS)[number]>;
  private readonly timeline = new Timeline();
  private lengthMs = 1;

  constructor(
    state: LabState,
    private readonly app: Pick<App, 'saves' | 'sound'>,
  ) {
    this.state = signal(state);
    this.speed = signal(app.saves.entry(LAB_SPEED).get() ?? 1);
  }

  get share(): number {
    return this.timeline.isPlaying ? this.timeline.timeMs / this.lengthMs : 1;
  }

  advance(elapsedMs: number): boolean {
    return this.timeline.advance(elapsedMs, this.speed.peek());
  }

  changeSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.value) + 1) % SPEEDS.length] ?? 1;
    this.app.saves.entry(LAB_SPEED).set(this.speed.value);
  }

  /** Jumps to a state, and names the step that led to it. */
  rest(state: LabState, step?: Step): void {
    this.timeline.play([]);
    this.show(state, step, false);
  }

  /** A `haste` above 1 shortens the step. */
  play(step: Step, onEnd?: () => void, haste = 1): void {
    this.lengthMs = lengthOf(step) / haste;
    const { action } = orderOf(step.card);
    const swaps = step.sort.flatMap(({ type }, index) => (type === 'swap' && haste < QUIET_HASTE ? index : []));
    if (haste < QUIET_HASTE) this.sound(step.effect === 'ran' ? action : step.effect, step.holds === false ? 0.6 : 1);
    this.show(step.before, step, true);
    this.timeline.play([
      ...swaps.map((index) => ({
        atMs: (this.lengthMs * index) / step.sort.length,
        run: () => this.sound('swap', 1 + index / step.sort.length / 2),
      })),
      {
        atMs: this.lengthMs * (action === 'think' && step.effect === 'ran' ? 1 : TURNING_POINT),
        run: () => this.show(step.after, step, true),
      },
      {
        atMs: this.lengthMs,
        run: () => {
          this.show(step.after, step, false);
          onEnd?.();
        },
      },
    ]);
  }

  private sound(name: string, pitch?: number): void {
    this.app.sound.play(`robot-lab/${name}`, pitch);
  }

  private show(state: LabState, step: Step | undefined, isMoving: boolean): void {
    batch(() => {
      this.state.value = state;
      this.step.value = step;
      this.isMoving.value = isMoving;
    });
  }
}
