import { Random } from '../core/random';
import type { RoundStatus, Rules, Snapshots } from '../core/rules';
import type { RobotAction, RobotName } from './cards';
import { MAGIC_VALUE } from './exceptions';
import { Lab, type LabState, type Step, startingState } from './lab';

export const USUAL_BELT_LENGTH = 6;
const HARMLESS = Array.from({ length: 99 }, (_, index) => index + 1).filter((value) => value !== MAGIC_VALUE);

export type BenchCommand =
  | { readonly type: 'instruct'; readonly robot: RobotName; readonly action: RobotAction }
  | { readonly type: 'load'; readonly belt: readonly number[] }
  | { readonly type: 'shuffle' | 'toggle-magic-value' };

/** Free play with three robots. It never ends. The robots remember their exceptions, so a snapshot is the commands so far. */
export class BenchRound implements Rules<BenchCommand, Step>, Snapshots<readonly BenchCommand[]> {
  // `restore` sets these.
  lab!: Lab;
  state!: LabState;
  private random!: Random;
  private given: readonly BenchCommand[] = [];

  constructor(private readonly seed: number) {
    this.restore([]);
  }

  get status(): RoundStatus {
    return this.given.length > 0 ? 'playing' : 'ready';
  }

  /** Returns the step of an instruction. A change of the belt has none. */
  step(command: BenchCommand): readonly Step[] {
    this.given = [...this.given, command];
    // There are no catch cards here, so each command starts with no alarm.
    this.state = { ...this.state, alarm: undefined, said: [], belt: this.beltAfter(command) };
    if (command.type !== 'instruct') return [];
    const step = this.lab.play(this.state, `${command.action}:${command.robot}`);
    this.state = step.after;
    return [step];
  }

  snapshot(): readonly BenchCommand[] {
    return this.given;
  }

  restore(commands: readonly BenchCommand[]): void {
    this.lab = new Lab();
    this.random = new Random(this.seed, 'bench');
    this.state = startingState(this.someNumbers());
    this.given = [];
    for (const command of commands) this.step(command);
  }

  private beltAfter(command: BenchCommand): readonly number[] {
    const { belt } = this.state;
    switch (command.type) {
      case 'instruct':
        return belt;
      case 'load':
        return command.belt;
      case 'shuffle':
        return this.someNumbers();
      case 'toggle-magic-value':
        return belt.includes(MAGIC_VALUE)
          ? belt.filter((value) => value !== MAGIC_VALUE)
          : belt.toSpliced(belt.length >> 1, 0, MAGIC_VALUE);
    }
  }

  private someNumbers(): number[] {
    return Array.from({ length: USUAL_BELT_LENGTH }, () => this.random.pick(HARMLESS) ?? 0);
  }
}
