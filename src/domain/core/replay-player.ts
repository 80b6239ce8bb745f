import type { RoundStatus, Rules, Snapshots } from './rules';
import type { Work } from './work';

/** Ten seconds of a real-time round. */
const STEPS_BETWEEN_KEYFRAMES = 600;

/** Steps a round through recorded commands. It keeps snapshots on the way, so that a seek never starts from the beginning. */
export class ReplayPlayer<Command, Event, State> implements Rules<void, Event> {
  private position = 0;
  private readonly keyframes: State[];

  constructor(
    private readonly round: Rules<Command, Event> & Snapshots<State>,
    private readonly commands: readonly Command[],
  ) {
    this.keyframes = [round.snapshot()];
  }

  get status(): RoundStatus {
    return this.round.status;
  }

  step(): readonly Event[] {
    const command = this.commands[this.position];
    if (command === undefined) return [];
    const events = this.round.step(command);
    if (++this.position === this.keyframes.length * STEPS_BETWEEN_KEYFRAMES) this.keyframes.push(this.round.snapshot());
    return events;
  }

  /** Leaves the round as it is after this many commands. It may be given up at any pause. */
  *seek(position: number): Work<void> {
    const index = Math.min(Math.floor(position / STEPS_BETWEEN_KEYFRAMES), this.keyframes.length - 1);
    const [keyframe, start] = [this.keyframes[index], index * STEPS_BETWEEN_KEYFRAMES];
    if (keyframe !== undefined && (position < this.position || start > this.position)) {
      this.round.restore(keyframe);
      this.position = start;
    }
    while (this.position < Math.min(position, this.commands.length)) {
      this.step();
      yield;
    }
  }
}
