import type { Step } from '../../domain/robot-lab/lab';
import type { TestRun } from '../../domain/robot-lab/puzzle';

declare module '../round/play-events' {
  interface RulesEvents {
    /** A test of a program that was run, or an instruction on the bench. */
    'robot-lab': TestRun | Step;
  }
}
