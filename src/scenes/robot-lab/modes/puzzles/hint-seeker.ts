import { signal } from '@preact/signals';
import { lazyPart } from '../../../../app/loading/part';
import type { Work } from '../../../../domain/core/work';
import type { Card } from '../../../../domain/robot-lab/cards';
import type { EditHint } from '../../../../domain/robot-lab/edit-hint';
import type { Puzzle } from '../../../../domain/robot-lab/puzzle';

/** The part of each frame that the search for a hint may take. */
const SEARCH_MS = 7;

export const HINT_SEARCH = lazyPart(() => import('../../../../domain/robot-lab/edit-hint'));

/** Looks for a hint, a little in each frame. The solver loads with the first one. */
export class HintSeeker {
  readonly answer = signal<EditHint | 'searching' | 'no-hint' | undefined>(undefined);
  private row?: readonly Card[];
  private search?: Work<EditHint | undefined>;

  constructor(private readonly puzzle: Puzzle) {}

  get hint(): EditHint | undefined {
    const answer = this.answer.value;
    return typeof answer === 'object' ? answer : undefined;
  }

  seek(row: readonly Card[]): void {
    this.forget();
    this.row = row;
    this.answer.value = 'searching';
    HINT_SEARCH.load().catch(() => this.row === row && this.settle(undefined));
    this.advance();
  }

  forget(): void {
    this.row = this.search = undefined;
    this.answer.value = undefined;
  }

  advance(): void {
    if (!this.row) return;
    this.search ??= HINT_SEARCH.value?.findEdit(this.puzzle, this.row);
    const deadline = performance.now() + SEARCH_MS;
    while (this.search && performance.now() < deadline) {
      const pause = this.search.next();
      if (pause.done) this.settle(pause.value);
    }
  }

  private settle(hint: EditHint | undefined): void {
    this.forget();
    this.answer.value = hint ?? 'no-hint';
  }
}
