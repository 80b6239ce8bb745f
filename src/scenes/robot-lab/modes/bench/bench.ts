import { signal } from '@preact/signals';
import type { App } from '../../../../app/app';
import { type Try, triesDoneBy } from '../../../../app/robot-lab/bench-tries';
import type { RoundStatus } from '../../../../domain/core/rules';
import { type BenchCommand, type BenchRound, USUAL_BELT_LENGTH } from '../../../../domain/robot-lab/bench-round';
import { orderOf, ROBOT_NAMES, type RobotAction, type RobotName } from '../../../../domain/robot-lab/cards';
import type { Lab } from '../../../../domain/robot-lab/lab';
import { crateScale } from '../../../../entities/robot-lab/crate-scale';
import type { LabMoment } from '../../../../entities/robot-lab/lab-moment';
import { StepAnimator } from '../../step-animator';

type Stage = Pick<LabMoment, 'needs' | 'scale'>;

function stageFor(belt: readonly number[]): Stage {
  const capacity = Math.max(USUAL_BELT_LENGTH, belt.length);
  return { needs: { robots: ROBOT_NAMES, capacity, hasShelf: false, cargoes: [] }, scale: crateScale(belt) };
}

/** Free play: it passes commands to the rules, and shows each instruction. */
export class Bench {
  readonly status = signal<RoundStatus>('ready');
  readonly moves = signal(0);
  readonly chosen = signal<RobotName>('r2d2');
  /** It lags behind the rules while it shows how their state came about. */
  readonly animator: StepAnimator;
  /** What each robot has said last. */
  readonly lines = signal<Partial<Record<RobotName, string>>>({});
  readonly tried = signal<ReadonlySet<Try>>(new Set());
  private stage: Stage;

  constructor(
    private readonly app: Pick<App, 'saves' | 'sound' | 'round'>,
    private readonly round: BenchRound,
  ) {
    this.animator = new StepAnimator(round.state, app);
    this.stage = stageFor(round.state.belt);
  }

  get lab(): Lab {
    return this.round.lab;
  }

  get numbers(): readonly number[] {
    return this.round.state.belt;
  }

  get moment(): LabMoment {
    const { state, step, share } = this.animator;
    const robot = step.value && orderOf(step.value.card).robot;
    const line = robot && state.value.said.length > 0 ? { robot, values: state.value.belt } : undefined;
    const chosen = this.chosen.value;
    return { ...this.stage, state: state.value, step: step.value, share, line, chosen, hidesValues: false };
  }

  /** As the rules have it, which is ahead of the picture. */
  isOn(robot: RobotName): boolean {
    return this.round.state.power[robot];
  }

  advance(elapsedMs: number): boolean {
    return this.animator.advance(elapsedMs);
  }

  give(command: BenchCommand): void {
    const [step] = this.round.step(command);
    this.status.value = this.round.status;
    this.moves.value++;
    if (step) {
      this.tried.value = new Set([...this.tried.value, ...triesDoneBy(step)]);
      const [line] = step.after.said;
      if (command.type === 'instruct' && line !== undefined)
        this.lines.value = { ...this.lines.value, [command.robot]: line };
      this.app.round.publish({ type: 'robot-lab', event: step });
      this.animator.play(step);
    } else {
      this.stage = stageFor(this.numbers);
      this.animator.rest(this.round.state);
    }
  }

  instruct(action: RobotAction): void {
    this.give({ type: 'instruct', robot: this.chosen.value, action });
  }
}
