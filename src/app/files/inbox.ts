import { signal } from '@preact/signals';
import type { CurrentRound } from '../round/current-round';

/** A file, a pasted text or a link that the player has brought. */
export interface IncomingFile {
  readonly bytes: Uint8Array;
  readonly file?: string;
  /** It came in the page's address, and is meant to be played at once. */
  readonly isLink?: boolean;
}

/** Holds what the player has brought until a dialog has dealt with it. */
export class Inbox {
  readonly waiting = signal<IncomingFile | undefined>(undefined);

  constructor(private readonly round: CurrentRound) {}

  receive(incoming: IncomingFile): void {
    this.round.pause('player');
    this.waiting.value = incoming;
  }

  clear(): void {
    this.waiting.value = undefined;
  }
}
