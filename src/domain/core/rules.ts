import type { Work } from './work';

export type RoundStatus = 'ready' | 'playing' | 'won' | 'lost';

/** One round of a game. Its setup, its seed and its commands decide everything that happens in it. */
export interface Rules<Command, Event> {
  readonly status: RoundStatus;
  /** Moves the round on by one step and tells what happened. A round that is over no longer changes. */
  step(command: Command): readonly Event[];
}

/** Something whose state can be put aside and brought back. */
export interface Snapshots<State> {
  /** Plain data that later steps leave alone. */
  snapshot(): State;
  /** Takes a snapshot of any object with the same setup, earlier or later than its own state. */
  restore(state: State): void;
}

export function isOver(status: RoundStatus): status is 'won' | 'lost' {
  return status === 'won' || status === 'lost';
}

/** Gives a round these commands, for as long as it lasts, with a pause before each. */
export function* stepThrough<Command>(round: Rules<Command, unknown>, commands: readonly Command[]): Work<void> {
  for (const command of commands) {
    if (isOver(round.status)) break;
    yield;
    round.step(command);
  }
}

/** A round whose steps go through `step`, which may do more than pass them on. */
export function steppedBy<Command, Event>(
  statusOf: () => RoundStatus,
  step: Rules<Command, Event>['step'],
): Rules<Command, Event> {
  return {
    get status() {
      return statusOf();
    },
    step,
  };
}
