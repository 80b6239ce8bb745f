import { isOver, type RoundStatus, type Rules, type Snapshots } from '../core/rules';
import type { Card } from './cards';
import { type Puzzle, runTests, starsFor, type TestRun } from './puzzle';

export interface PuzzleSetup extends Puzzle {
  readonly id: string;
  readonly par: number;
}

export interface PuzzleState {
  readonly status: RoundStatus;
  readonly program: readonly Card[];
}

/** Attempts at one puzzle. A command is a whole program, and the first that passes every test wins. */
export class PuzzleRound implements Rules<readonly Card[], TestRun>, Snapshots<PuzzleState> {
  status: RoundStatus = 'ready';
  /** The last one tried. */
  program: readonly Card[] = [];

  constructor(private readonly puzzle: PuzzleSetup) {}

  get stars(): number {
    return this.status === 'won' ? starsFor(this.program, this.puzzle.par) : 0;
  }

  /** A program with a card that the puzzle does not offer changes nothing. */
  step(program: readonly Card[]): readonly TestRun[] {
    if (isOver(this.status) || !program.every((card) => this.puzzle.cards.includes(card))) return [];
    const runs = runTests(this.puzzle, program);
    this.program = program;
    this.status = runs.every(({ passes }) => passes) ? 'won' : 'playing';
    return runs;
  }

  snapshot(): PuzzleState {
    return { status: this.status, program: this.program };
  }

  restore(state: PuzzleState): void {
    ({ status: this.status, program: this.program } = state);
  }
}
