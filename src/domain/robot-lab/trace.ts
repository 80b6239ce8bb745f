import { type Card, isAgain, loopStart } from './cards';
import { keyOf, type Lab, type LabState, type Step } from './lab';

/** The most steps of one delivery. A skipped card is a step too. Replays depend on it. */
export const STEP_LIMIT = 200;

export interface RowStep extends Step {
  /** The card's place in the whole row, in which the bolted cards come first. */
  readonly place: number;
  /** For an Again that held: the place that it goes back to. */
  readonly jumpsTo?: number;
}

export interface Trace {
  /** In the order in which they happened. In a loop a place comes many times. */
  readonly steps: readonly RowStep[];
  readonly end: LabState;
  /** It was stopped: at the step limit, or as soon as a loop came round to where it had been before. */
  readonly isEndless: boolean;
}

/** Runs a whole row on one belt. */
export function traceOf(lab: Lab, start: LabState, row: readonly Card[]): Trace {
  const steps: RowStep[] = [];
  const laps = new Set<string>();
  let end = start;
  for (let place = 0, card = row[0]; card; card = row[place]) {
    if (steps.length === STEP_LIMIT) return { steps, end, isEndless: true };
    const step = lab.play(end, card);
    end = step.after;
    if (step.holds && isAgain(card)) {
      const jumpsTo = loopStart(row, place);
      steps.push({ ...step, place, jumpsTo });
      if (laps.size === laps.add(`${jumpsTo}|${keyOf(end)}`).size) return { steps, end, isEndless: true };
      place = jumpsTo;
    } else steps.push({ ...step, place: place++ });
  }
  return { steps, end, isEndless: false };
}
