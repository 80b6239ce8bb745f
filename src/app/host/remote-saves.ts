import type { App } from '../app';
import type { Store } from '../ports';
import { upgradeSave } from '../saves/all-slots';
import { mergeBehind } from '../saves/merge';
import { EMPTY_SAVE, MAX_SAVE_BYTES, type Save, writeSave } from '../saves/save-format';

/** How long the save may take before the player is told that it is missing. */
export const SAVE_TIMEOUT_MS = 10_000;

/**
 * For a save that a host or a portal keeps. The game starts on `AWAITED_STORE`, and can be played meanwhile.
 * Nothing is sent before the first `load`, which would overwrite the save that is on its way.
 */
export class RemoteSaves {
  hasLoaded = false;
  /** What the game has written last, and what the keeper is known to have. */
  private text: string | null = null;
  private kept?: string;
  private readonly timer: ReturnType<typeof setTimeout>;

  constructor(
    private readonly app: Pick<App, 'saves' | 'hosting'>,
    private readonly send: (text: string) => void,
    onLate: () => void,
    private readonly fits = (text: string): boolean => text.length <= MAX_SAVE_BYTES,
  ) {
    app.hosting.set({ keepsSave: true });
    this.timer = setTimeout(onLate, SAVE_TIMEOUT_MS);
  }

  /** What has been played here leads, since it is later than anything that arrives. */
  load(save: Save = EMPTY_SAVE): void {
    const { saves } = this.app;
    const merge = (own: Save): Save => mergeBehind(own, upgradeSave(save));
    if (this.hasLoaded) {
      saves.bringIn(merge);
      return;
    }
    clearTimeout(this.timer);
    this.hasLoaded = true;
    this.kept = writeSave(merge(EMPTY_SAVE));
    saves.moveTo(this.store, (_empty, sofar) => merge(sofar));
  }

  private readonly store: Store = {
    getItem: () => this.text,
    setItem: (_key, text) => {
      if (!this.fits(text)) throw new RangeError('The save would be too large to load again');
      this.text = text;
      // No timer, which a frame that is being closed would never run.
      queueMicrotask(() => this.flush());
    },
  };

  private flush(): void {
    if (this.text === null || this.text === this.kept) return;
    this.kept = this.text;
    this.send(this.text);
  }
}
