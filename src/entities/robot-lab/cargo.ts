// What a delivery's truck waits for, and how far the lab has got with it.
import { orderOf, ROBOT_NAMES, type RobotName } from '../../domain/robot-lab/cards';
import type { LabState } from '../../domain/robot-lab/lab';
import type { Puzzle, Want } from '../../domain/robot-lab/puzzle';

export interface SpokenLine {
  readonly robot: RobotName;
  readonly values: readonly number[];
}

export type CargoItem =
  | ({ readonly kind: 'line'; readonly text: string; readonly place: number } & SpokenLine)
  | { readonly kind: 'silence' }
  | { readonly kind: 'belt'; readonly values: readonly number[] }
  | { readonly kind: 'lamp'; readonly robot: RobotName; readonly isOn: boolean };

/** The first thing that is not as wanted. `index` is a crate's, and may lie past the end of the shorter row. */
export type Difference =
  | { readonly kind: 'line'; readonly place: number; readonly index: number }
  | { readonly kind: 'unsaid' | 'speaker' | 'extra-line'; readonly place: number }
  | { readonly kind: 'belt'; readonly index: number }
  | { readonly kind: 'lamp'; readonly robot: RobotName };

export function valuesIn(line: string): number[] {
  return line.split(/[,;]/).filter(Boolean).map(Number).filter(Number.isFinite);
}

export function speakersOf({ cards, fixed }: Puzzle): RobotName[] {
  const orders = [...fixed, ...cards].map(orderOf);
  return ROBOT_NAMES.filter((name) => orders.some(({ action, robot }) => action === 'speak' && robot === name));
}

/** A line tells its speaker by its commas or semicolons. Anyone can say a line of one number. */
function speakerOf(line: string, speakers: readonly RobotName[]): RobotName {
  if (line.includes(';')) return 'c3po';
  return line.includes(',') ? 'r2d2' : (speakers[0] ?? 'r2d2');
}

/** Silence is shown only where somebody could speak. */
export function cargoOf({ said = [], belt, power = {} }: Want, speakers: readonly RobotName[]): CargoItem[] {
  const cargo = said.map(
    (text, place): CargoItem => ({
      kind: 'line',
      text,
      place,
      robot: speakerOf(text, speakers),
      values: valuesIn(text),
    }),
  );
  if (said.length === 0 && speakers.length > 0) cargo.push({ kind: 'silence' });
  if (belt) cargo.push({ kind: 'belt', values: belt });
  for (const robot of ROBOT_NAMES) {
    const isOn = power[robot];
    if (isOn !== undefined) cargo.push({ kind: 'lamp', robot, isOn });
  }
  return cargo;
}

/** A row on its way from `before` to `after`, changing crate by crate from the left. */
export function rowDuring(before: readonly number[], after: readonly number[], share: number): number[] {
  const done = Math.floor(share * after.length);
  return [...after.slice(0, done), ...before.slice(done)];
}

function firstUnequal<T>(one: readonly T[], other: readonly T[]): number {
  return (one.length > other.length ? one : other).findIndex((_, index) => one[index] !== other[index]);
}

export function firstDifference(state: LabState, { said = [], belt, power = {} }: Want): Difference | undefined {
  const place = firstUnequal(state.said, said);
  if (place >= 0) {
    const [spoken, wanted] = [state.said[place], said[place]];
    if (spoken === undefined) return { kind: 'unsaid', place };
    if (wanted === undefined) return { kind: 'extra-line', place };
    const index = firstUnequal(valuesIn(spoken), valuesIn(wanted));
    return index < 0 ? { kind: 'speaker', place } : { kind: 'line', place, index };
  }
  const index = belt ? firstUnequal(state.belt, belt) : -1;
  if (index >= 0) return { kind: 'belt', index };
  const robot = ROBOT_NAMES.find((name) => (power[name] ?? state.power[name]) !== state.power[name]);
  return robot && { kind: 'lamp', robot };
}
