import { signal } from '@preact/signals';
import type { App } from '../../../../app/app';
import type { RoundStatus } from '../../../../domain/core/rules';
import type { BenchCommand, BenchRound } from '../../../../domain/robot-lab/bench-round';
import { USUAL_BELT_LENGTH } from '../../../../domain/robot-lab/bench-round';
import type { RobotAction, RobotName } from '../../../../domain/robot-lab/cards';
import type { Lab } from '../../../../domain/robot-lab/lab';
import type { LabMoment } from '../../../../entities/robot-lab/lab-view';
import { StepAnimator } from '../../step-animator';

/** Free play: it passes commands to the rules, and shows each instruction. */
export class Bench {
  readonly status = signal<RoundStatus>('ready');
  readonly moves = signal(0);
  readonly chosen = signal<RobotName>('r2d2');
  /** It lags behind the rules while it shows how their state came about. */
  readonly animator: StepAnimator;

  constructor(
    private readonly app: Pick<App, 'sound' | 'round'>,
    private readonly round: BenchRound,
  ) {
    this.animator = new StepAnimator(round.state, (name, pitch) => app.sound.play(`robot-lab/${name}`, pitch));
  }

  get lab(): Lab {
    return this.round.lab;
  }

  get numbers(): readonly number[] {
    return this.round.state.belt;
  }

  get moment(): LabMoment {
    const { state, step, share } = this.animator;
    const capacity = Math.max(USUAL_BELT_LENGTH, this.numbers.length);
    return { state: state.value, step: step.value, share, capacity, hidesValues: false };
  }

  advance(elapsedMs: number): void {
    this.animator.advance(elapsedMs);
  }

  give(command: BenchCommand): void {
    const [step] = this.round.step(command);
    this.status.value = this.round.status;
    this.moves.value++;
    if (step) {
      this.app.round.publish({ type: 'robot-lab', event: step });
      this.animator.play(step);
    } else this.animator.rest(this.round.state);
  }

  instruct(action: RobotAction): void {
    this.give({ type: 'instruct', robot: this.chosen.value, action });
  }
}
