import { computed, signal } from '@preact/signals';
import type { Ports } from '../ports';
import type { Pauses } from '../round/pauses';
import type { Preferences } from '../settings/preferences';

/** Sounds, the rumble that goes with them, and every reason for silence. */
export class Sound {
  /** It overrides the player's own setting. */
  readonly isMutedByPortal = signal(false);
  /** The folder of a dialog's own tune, which takes the place of the screen's. */
  readonly interlude = signal<string | undefined>(undefined);
  /** From 0 up. A tune's voices join in as it rises. */
  readonly intensity = signal(0);
  readonly isMuted = computed(() => this.preferences.settings.muted || this.isMutedByPortal.value);
  readonly isSilent = computed(() => this.isMuted.value || this.pauses.has('ad'));

  constructor(
    private readonly ports: Pick<Ports, 'speaker' | 'rumble'>,
    private readonly preferences: Preferences,
    private readonly pauses: Pauses,
  ) {}

  play(name: string, pitch?: number): void {
    this.ports.speaker.play(name, pitch);
    if (this.preferences.all.peek().rumble) this.ports.rumble(name);
  }

  /** Returns the way to end it. */
  playInterlude(folder: string): () => void {
    this.interlude.value = folder;
    return () => {
      this.interlude.value = undefined;
    };
  }

  toggleMute(): void {
    this.preferences.set({ muted: !this.preferences.settings.muted });
  }
}
