import { signal } from '@preact/signals';
import { isDirection } from '../../domain/core/direction';
import type { Input } from '../input/input';

/** A press that comes sooner after a choice appears was on its way before the choice could be read. */
const READING_MS = 500;
/** Presses that follow each other this closely are one burst of tapping. */
const TAPPING_MS = 750;
/** A longer wait would look like a freeze, so after this even tapping chooses. */
const LONGEST_WAIT_MS = 1500;

/** Keeps a press that was meant to hurry an animation from making the choice that follows it. */
export class ChoiceGuard {
  readonly isOpen = signal(true);
  private waitMs = 0;
  private shownMs = 0;

  advance(elapsedMs: number): void {
    this.shownMs += elapsedMs;
    this.setWait(this.waitMs - elapsedMs);
  }

  noteHurry(): void {
    this.shownMs = 0;
    this.setWait(TAPPING_MS);
  }

  noteChoiceShown(): void {
    this.shownMs = 0;
    this.setWait(Math.max(this.waitMs, READING_MS));
  }

  /** For anything that shows that the player has seen the choice, such as moving the focus. */
  open(): void {
    this.setWait(0);
  }

  /** Whether this press may choose. One that may not counts as more tapping. */
  admits(): boolean {
    if (this.waitMs > 0) this.setWait(Math.min(TAPPING_MS, LONGEST_WAIT_MS - this.shownMs));
    return this.waitMs === 0;
  }

  private setWait(ms: number): void {
    this.waitMs = Math.max(0, ms);
    this.isOpen.value = this.waitMs === 0;
  }
}

/** Returns the way to stop. */
export function openOnFocusMoves(input: Input, guard: ChoiceGuard): () => void {
  return input.listen(({ action }) => {
    if (isDirection(action)) guard.open();
    return false;
  });
}
