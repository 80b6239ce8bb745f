import { type Card, orderOf, ROBOT_NAMES, type RobotName } from './cards';
import { Lab, type LabState, startingState } from './lab';
import { type Trace, traceOf } from './trace';

export interface Want {
  /** The lines that must be spoken. If left out, the robots must stay silent. */
  readonly said?: readonly string[];
  readonly belt?: readonly number[];
  readonly power?: Readonly<Partial<Record<RobotName, boolean>>>;
}

export interface PuzzleTest {
  readonly belt: readonly number[];
  readonly on?: readonly RobotName[];
  readonly want: Want;
}

export interface Puzzle {
  readonly cards: readonly Card[];
  /** These run first, and do not count towards par. */
  readonly fixed: readonly Card[];
  readonly tests: readonly PuzzleTest[];
}

/** A puzzle from a file, a code or the maker. */
export interface SharedPuzzle extends Puzzle {
  /** Plain text. */
  readonly title?: string;
  /** Its maker's own row, which stands in where the search for a shorter one reaches its limit. */
  readonly solution?: readonly Card[];
}

export type Aspect = 'alarm' | 'said' | 'belt' | 'power';

export interface TestRun extends Trace {
  readonly test: PuzzleTest;
  readonly start: LabState;
  readonly passes: boolean;
}

function areEqual<T>(one: readonly T[], other: readonly T[]): boolean {
  return one.length === other.length && one.every((value, index) => value === other[index]);
}

/** Where a state falls short of what is wanted. */
export function faultsOf(state: LabState, { said = [], belt, power = {} }: Want): Aspect[] {
  const faults: Aspect[] = [];
  if (state.alarm) faults.push('alarm');
  if (!areEqual(state.said, said)) faults.push('said');
  if (belt && !areEqual(state.belt, belt)) faults.push('belt');
  if (ROBOT_NAMES.some((robot) => (power[robot] ?? state.power[robot]) !== state.power[robot])) faults.push('power');
  return faults;
}

export function runTests({ fixed, tests }: Puzzle, program: readonly Card[]): TestRun[] {
  const lab = new Lab();
  return tests.map((test) => {
    const start = startingState(test.belt, test.on);
    const trace = traceOf(lab, start, [...fixed, ...program]);
    const passes = !trace.isEndless && faultsOf(trace.end, test.want).length === 0;
    return { ...trace, test, start, passes };
  });
}

export function solves(puzzle: Puzzle, program: readonly Card[]): boolean {
  const passes = (test: PuzzleTest): boolean =>
    runTests({ ...puzzle, tests: [test] }, program).every((run) => run.passes);
  return program.every((card) => puzzle.cards.includes(card)) && puzzle.tests.every(passes);
}

/** The robots that a puzzle's cards name. */
export function robotsOf({ cards, fixed }: Puzzle): RobotName[] {
  return ROBOT_NAMES.filter((robot) => [...fixed, ...cards].some((card) => orderOf(card).robot === robot));
}

/** One star for passing, and one for par. */
export function starsFor(program: readonly Card[], par: number): 1 | 2 {
  return program.length <= par ? 2 : 1;
}
