import type { Card } from './cards';
import type { Lab, LabState } from './lab';
import { faultsOf, type Want } from './puzzle';

/** A state from which the test can no longer pass. */
export const DEAD = -1;

/**
 * The states that one test can reach, numbered. A search over all tests meets each of them many times, and this plays
 * each card in each state only once.
 */
export class TestGraph {
  private readonly numbers = new Map<string, number>();
  private readonly states: LabState[] = [];
  private readonly passing: boolean[] = [];
  private readonly successors: (readonly number[] | undefined)[] = [];
  /** The fewest values that the test needs after each number of lines spoken. */
  private readonly valuesNeeded: readonly number[];

  constructor(
    private readonly lab: Lab,
    private readonly cards: readonly Card[],
    private readonly want: Want,
  ) {
    const lines = (want.said ?? []).map((line) => (line === '' ? 0 : line.split(/[,;]/).length));
    this.valuesNeeded = [...lines, 0].map((_, spoken) => Math.max(want.belt?.length ?? 0, ...lines.slice(spoken)));
  }

  get size(): number {
    return this.states.length;
  }

  numberOf(state: LabState): number {
    const { belt, shelf, power, said, alarm } = state;
    // A dead end: a spoken line cannot be taken back, and no card adds a crate.
    const isOnScript = said.every((line, index) => line === this.want.said?.[index]);
    if (!isOnScript || belt.length + shelf.length < (this.valuesNeeded[said.length] ?? 0)) return DEAD;

    const key = `${belt}|${shelf}|${power.r2d2}|${power.c3po}|${said.length}|${alarm?.kind}`;
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    this.numbers.set(key, this.states.length);
    this.passing.push(faultsOf(state, this.want).length === 0);
    this.successors.push(undefined);
    return this.states.push(state) - 1;
  }

  passes(number: number): boolean {
    return this.passing[number] === true;
  }

  /** Where each card leads. */
  after(number: number): readonly number[] {
    const state = this.states[number];
    if (!state) return [];
    this.successors[number] ??= this.cards.map((card) => this.numberOf(this.lab.play(state, card).after));
    return this.successors[number];
  }
}
