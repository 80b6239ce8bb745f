import { type Card, isAgain, orderOf } from './cards';
import { MAGIC_VALUE } from './exceptions';
import { keyOf, type Lab, type LabState } from './lab';
import { faultsOf, type Want } from './puzzle';
import type { Meter } from './search';

/** A state from which the test can no longer pass. */
export const DEAD = -1;
const UNTRIED = -2;

/** A test's own state holds a whole belt, and takes about as much room as this many of a search's. */
const STATE_WEIGHT = 4;
/** Playing a card for real takes about as long as looking this many up. */
const PLAY_WEIGHT = { idle: 20, card: 200, crate: 20 };
const PARTS = ['belt', 'shelf', 'power', 'said', 'alarm', 'skipsNext'] as const;

/** The state in which an order would leave a robot that cannot take it. A real exception costs ten other cards' time. */
function crashOf(state: LabState, card: Card): LabState | undefined {
  const { action, robot } = orderOf(card);
  if (!robot || action === 'power' || state.alarm || state.skipsNext) return undefined;
  const { belt, shelf, power, said } = state;
  const kind = power[robot] ? belt.includes(MAGIC_VALUE) && 'magic' : 'off';
  return kind ? { belt, shelf, power, said, alarm: { kind, robot }, skipsNext: undefined } : undefined;
}

const CHANGES_VALUES: readonly Card[] = ['increment', 'decrement', 'negate'];

/**
 * The states that one test can reach, numbered. A search over all tests meets each of them many times, and this plays
 * each card in each state only once.
 */
export class TestGraph {
  private readonly numbers = new Map<string, number>();
  private readonly states: LabState[] = [];
  private readonly passing: boolean[] = [];
  /** By state and card. */
  private readonly moves: number[] = [];
  /** The crates of each line that is wanted, and then those of the belt. */
  private readonly wanted: readonly (readonly number[])[];
  private readonly keepsValues: boolean;

  constructor(
    private readonly lab: Lab,
    private readonly cards: readonly Card[],
    private readonly want: Want,
    private readonly meter: Meter,
  ) {
    const lines = (want.said ?? []).map((line) => (line === '' ? [] : line.split(/[,;]/).map(Number)));
    this.wanted = [...lines, want.belt ?? []];
    this.keepsValues = !cards.some((card) => CHANGES_VALUES.includes(card));
  }

  numberOf(state: LabState): number {
    // A spoken line cannot be taken back.
    if (state.said.some((line, index) => line !== this.want.said?.[index])) return DEAD;
    const key = keyOf(state);
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    if (this.lacksCrates(state)) return DEAD;
    this.numbers.set(key, this.states.length);
    this.passing.push(faultsOf(state, this.want).length === 0);
    for (const _ of this.cards) this.moves.push(UNTRIED);
    this.meter.states += STATE_WEIGHT;
    return this.states.push(state) - 1;
  }

  passes(number: number): boolean {
    return this.passing[number] === true;
  }

  /** Where a card leads: DEAD, or twice the state's number, and one more for an Again that goes back. */
  move(number: number, choice: number): number {
    const move = this.moves[number * this.cards.length + choice] ?? DEAD;
    return move === UNTRIED ? this.play(number, choice) : move;
  }

  private play(number: number, choice: number): number {
    const [state, card] = [this.states[number], this.cards[choice]];
    if (!state || !card) return DEAD;
    const crashed = crashOf(state, card);
    const { after, holds, sort } = crashed ? { after: crashed, holds: false, sort: [] } : this.lab.play(state, card);
    // Most cards change nothing, which is quick to see.
    const isSame = PARTS.every((part) => after[part] === state[part]);
    const crates = state.belt.length + state.shelf.length;
    this.meter.steps += isSame ? PLAY_WEIGHT.idle : PLAY_WEIGHT.card + PLAY_WEIGHT.crate * crates + sort.length;
    const next = isSame ? number : this.numberOf(after);
    const move = next === DEAD ? DEAD : next * 2 + (holds && isAgain(card) ? 1 : 0);
    this.moves[number * this.cards.length + choice] = move;
    return move;
  }

  /** No card adds a crate, and without sums none makes a new value either. */
  private lacksCrates({ belt, shelf, said }: LabState): boolean {
    const isThere = (value: number): boolean => belt.includes(value) || shelf.includes(value);
    return [this.wanted[said.length], this.wanted.at(-1)].some(
      (crates = []) => crates.length > belt.length + shelf.length || (this.keepsValues && !crates.every(isThere)),
    );
  }
}
