import { computed, signal } from '@preact/signals';
import type { Settings } from './save-format';
import type { Saves } from './saves';

export type AllSettings = Required<Settings>;

const DEFAULT_SETTINGS: AllSettings = {
  language: 'en',
  difficulty: 'normal',
  theme: '',
  muted: false,
  music: 6,
  effects: 8,
  rumble: true,
  reducedMotion: false,
  highContrast: false,
  textSize: 'normal',
  speed: 100,
  bindings: {},
};

/** The settings in force: what the address or the host asks for, over what the player has saved, over the device's own. */
export class Preferences {
  private readonly forVisit = signal<Settings>({});
  /** A copy, so that a change in another tab or frame does not reach into this one. */
  private readonly saved = signal<Settings>({});
  readonly device = signal<Settings>({});
  readonly all = computed<AllSettings>(() => ({
    ...DEFAULT_SETTINGS,
    ...this.device.value,
    ...this.saved.value,
    ...this.forVisit.value,
  }));

  constructor(private readonly saves: Saves) {
    saves.arrivals.subscribe(() => {
      this.saved.value = saves.settings;
    });
  }

  /** The player's own choice, which lasts. */
  set(change: Settings): void {
    this.saves.set(change);
    this.saved.value = { ...this.saved.peek(), ...change };
    this.forVisit.value = Object.fromEntries(
      Object.entries(this.forVisit.peek()).filter(([name]) => !(name in change)),
    );
  }

  setForVisit(change: Settings): void {
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    this.forVisit.value = { ...this.forVisit.peek(), ...Object.fromEntries(given) };
  }
}
