import { computed, signal } from '@preact/signals';

export type PauseReason =
  | 'player'
  | 'quit-question'
  | 'hidden-tab'
  | 'out-of-view'
  | 'lost-focus'
  | 'lost-pad'
  | 'host'
  | 'ad'
  /** An ad has been asked for, and may start. It stops input and the clock, but not the music. */
  | 'before-ad'
  | 'loading';

/** Play stands still while there is any reason, so the end of one cannot cancel another. */
export class Pauses {
  private readonly reasons = signal<readonly PauseReason[]>([]);
  readonly any = computed(() => this.reasons.value.length > 0);

  has(reason: PauseReason): boolean {
    return this.reasons.value.includes(reason);
  }

  anyBut(...ignored: PauseReason[]): boolean {
    return this.reasons.value.some((reason) => !ignored.includes(reason));
  }

  add(reason: PauseReason): void {
    const reasons = this.reasons.peek();
    if (!reasons.includes(reason)) this.reasons.value = [...reasons, reason];
  }

  remove(...ended: PauseReason[]): void {
    this.reasons.value = this.reasons.peek().filter((reason) => !ended.includes(reason));
  }
}
