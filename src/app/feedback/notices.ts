import { signal } from '@preact/signals';

export type Notice =
  | { readonly code: 'said'; readonly text: string; readonly isWarning?: boolean }
  | { readonly code: 'wrong-address'; readonly wrong: readonly string[] }
  | {
      readonly code:
        | 'storage-unavailable'
        | 'save-damaged'
        | 'save-newer'
        | 'pad-connected'
        | 'bindings-reset'
        | 'one-file'
        | 'no-fullscreen';
    };

/** Things to tell the player in passing. */
export class Notices {
  readonly showing = signal<readonly Notice[]>([]);

  post(notice: Notice): void {
    const text = JSON.stringify(notice);
    this.showing.value = [...this.showing.peek().filter((other) => JSON.stringify(other) !== text), notice];
  }

  say(text: string, isWarning = false): void {
    this.post({ code: 'said', text, isWarning });
  }

  dismiss(notice: Notice): void {
    this.showing.value = this.showing.peek().filter((other) => other !== notice);
  }
}
