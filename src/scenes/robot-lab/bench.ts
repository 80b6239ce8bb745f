import { signal } from '@preact/signals';
import type { App } from '../../app/app';
import { Random } from '../../domain/core/random';
import type { RoundStatus } from '../../domain/core/rules';
import type { RobotAction, RobotName } from '../../domain/robot-lab/cards';
import { MAGIC_VALUE } from '../../domain/robot-lab/exceptions';
import { Lab, type LabState, startingState } from '../../domain/robot-lab/lab';
import type { LabMoment } from '../../entities/robot-lab/lab-view';
import { Projector } from './projector';

const USUAL_COUNT = 6;
const HARMLESS = Array.from({ length: 99 }, (_, index) => index + 1).filter((value) => value !== MAGIC_VALUE);

/** Free play with three robots that last for the visit to the bench. */
export class Bench {
  readonly status = signal<RoundStatus>('ready');
  readonly chosen = signal<RobotName>('r2d2');
  readonly lab = new Lab();
  readonly projector: Projector;
  private readonly random: Random;
  /** Ahead of the projector's, which may still be showing how it came about. */
  private state: LabState;

  constructor(app: App) {
    this.random = new Random(app.nextSeed(), 'bench');
    this.state = startingState(this.someNumbers());
    this.projector = new Projector(this.state, (name, pitch) => app.sound(`robot-lab/${name}`, pitch));
  }

  get numbers(): readonly number[] {
    return this.state.belt;
  }

  get moment(): LabMoment {
    const { state, step, share } = this.projector;
    return {
      state: state.value,
      step: step.value,
      share,
      capacity: Math.max(USUAL_COUNT, this.numbers.length),
      hidesValues: false,
    };
  }

  advance(elapsedMs: number): void {
    this.projector.advance(elapsedMs);
  }

  /** There are no catch cards here: each instruction starts with a clean slate. */
  instruct(action: RobotAction): void {
    const step = this.lab.play({ ...this.state, alarm: undefined, said: [] }, `${action}:${this.chosen.value}`);
    this.state = step.after;
    this.status.value = 'playing';
    this.projector.play(step);
  }

  load(belt: readonly number[]): void {
    this.state = { ...this.state, belt, alarm: undefined, said: [] };
    this.status.value = 'playing';
    this.projector.rest(this.state);
  }

  shuffle(): void {
    this.load(this.someNumbers());
  }

  /** Slips a 42 in, or takes it out again. */
  toggleMagicValue(): void {
    const others = this.numbers.filter((value) => value !== MAGIC_VALUE);
    if (others.length < this.numbers.length) this.load(others);
    else this.load(others.toSpliced(others.length >> 1, 0, MAGIC_VALUE));
  }

  private someNumbers(): number[] {
    return Array.from({ length: USUAL_COUNT }, () => this.random.pick(HARMLESS) ?? 0);
  }
}
