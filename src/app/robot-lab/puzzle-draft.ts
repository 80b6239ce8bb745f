// The puzzle in the maker: some belts and a row of cards, from which all the rest follows.

import { computed, type Signal, signal } from '@preact/signals';
import type { Random } from '../../domain/core/random';
import { CARDS, type Card, type RobotName } from '../../domain/robot-lab/cards';
import { deliveriesOf, type Start } from '../../domain/robot-lab/deliveries';
import { type SharedPuzzle, solves } from '../../domain/robot-lab/puzzle';
import { cleanTitle } from '../../domain/robot-lab/puzzle-file';
import type { Saves } from '../saves/saves';
import { PUZZLE_DRAFT } from './factory.slots';
import { cardsNamed } from './programs';

/** What the puzzle screen can show on a phone. */
export const DRAFT_LIMITS = { belts: 5, crates: 8, value: 99, row: 12, spares: 4 } as const;
export const WAKEABLE: readonly RobotName[] = ['r2d2', 'c3po'];
const FIRST_LENGTHS = [3, 4, 5];
const MOST_UNDOS = 200;

export interface Draft {
  readonly title: string;
  readonly belts: readonly Required<Start>[];
  readonly row: readonly Card[];
  /** Cards that the player is offered beside those of the row. */
  readonly spares: readonly Card[];
}

/** Why a draft is no puzzle yet. */
export type DraftFault = 'no-row' | 'mishap' | 'no-change';

/** Different values, in no order. */
export function randomCrates(random: Random, count: number): number[] {
  return random.shuffled(Array.from({ length: 20 }, (_, index) => index + 1)).slice(0, count);
}

function blankDraft(random: Random): Draft {
  const belts = FIRST_LENGTHS.map((count) => ({ belt: randomCrates(random, count), on: [] }));
  return { title: '', belts, row: [], spares: [] };
}

/** A save can hold anything, so it is cut down to what the maker could have made. */
function storedDraft(saves: Saves): Draft | undefined {
  const stored = saves.entry(PUZZLE_DRAFT).get();
  if (!stored?.belts.length) return undefined;
  return {
    title: cleanTitle(stored.title) ?? '',
    belts: stored.belts.slice(0, DRAFT_LIMITS.belts).map(({ belt, on }) => ({
      belt: belt.filter((value) => Math.abs(value) <= DRAFT_LIMITS.value).slice(0, DRAFT_LIMITS.crates),
      on: WAKEABLE.filter((robot) => on.includes(robot)),
    })),
    row: cardsNamed(stored.row, CARDS).slice(0, DRAFT_LIMITS.row),
    spares: cardsNamed(stored.spares, CARDS).slice(0, DRAFT_LIMITS.spares),
  };
}

export function puzzleOf({ title, belts, row, spares }: Draft): { puzzle: SharedPuzzle } | { fault: DraftFault } {
  if (row.length === 0) return { fault: 'no-row' };
  const made = deliveriesOf(belts, row);
  if ('mishap' in made) return { fault: 'mishap' };
  // In the usual order, which gives nothing away.
  const cards = CARDS.filter((card) => row.includes(card) || spares.includes(card));
  const puzzle = { title: cleanTitle(title), cards, fixed: [], tests: made.tests, solution: row };
  return solves(puzzle, []) ? { fault: 'no-change' } : { puzzle };
}

/** Every change is saved at once, and can be undone. */
export class DraftEditor {
  readonly draft: Signal<Draft>;
  readonly made = computed(() => puzzleOf(this.draft.value));
  readonly earlier = signal<readonly Draft[]>([]);

  constructor(
    private readonly saves: Saves,
    readonly random: Random,
  ) {
    this.draft = signal(storedDraft(saves) ?? blankDraft(random));
  }

  change(part: Partial<Draft>): void {
    this.earlier.value = [...this.earlier.value, this.draft.value].slice(-MOST_UNDOS);
    this.keep({ ...this.draft.value, ...part });
  }

  changeBelt(index: number, part: Partial<Start>): void {
    this.change({ belts: this.draft.value.belts.map((start, at) => (at === index ? { ...start, ...part } : start)) });
  }

  addBelt(): void {
    const { belts } = this.draft.value;
    const added = { belt: randomCrates(this.random, 2 + belts.length), on: belts.at(-1)?.on ?? [] };
    if (belts.length < DRAFT_LIMITS.belts) this.change({ belts: [...belts, added] });
  }

  startAfresh(): void {
    this.change(blankDraft(this.random));
  }

  undo(): void {
    const last = this.earlier.value.at(-1);
    this.earlier.value = this.earlier.value.slice(0, -1);
    if (last) this.keep(last);
  }

  private keep(draft: Draft): void {
    this.draft.value = draft;
    const belts = draft.belts.map(({ belt, on }) => ({ belt: [...belt], on: [...on] }));
    this.saves.entry(PUZZLE_DRAFT).set({ title: draft.title, belts, row: [...draft.row], spares: [...draft.spares] });
  }
}
