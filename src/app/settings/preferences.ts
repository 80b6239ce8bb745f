import { computed, signal } from '@preact/signals';
import { type Binding, Bindings } from '../input/bindings';
import type { Saves } from '../saves/saves';
import type { Settings } from './settings';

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

/** The settings in force: what the address or the host asks for, over what the player has saved, over the portal's and the device's own. */
export class Preferences {
  private readonly forVisit = signal<Settings>({});
  /** A copy, so that a change in another tab or frame does not reach into this one. */
  private readonly saved = signal<Settings>({});
  readonly portal = signal<Settings>({});
  readonly device = signal<Settings>({});
  readonly all = computed<AllSettings>(() => ({
    ...DEFAULT_SETTINGS,
    ...this.device.value,
    ...this.portal.value,
    ...this.saved.value,
    ...this.forVisit.value,
  }));

  constructor(private readonly saves: Saves) {
    saves.arrivals.subscribe(() => {
      this.saved.value = saves.settings;
    });
  }

  get settings(): AllSettings {
    return this.all.value;
  }

  /** How much of the game's time passes in this much real time. */
  paced(elapsedMs: number): number {
    return (elapsedMs * this.settings.speed) / 100;
  }

  /** The player's own choice, which lasts. */
  set(change: Settings): void {
    this.saves.set(change);
    this.saved.value = { ...this.saved.peek(), ...change };
    this.forVisit.value = Object.fromEntries(
      Object.entries(this.forVisit.peek()).filter(([name]) => !(name in change)),
    );
  }

  /** On top of the stored bindings, so that what another tab has remapped stays. */
  rebind(binding: Binding, source: string): void {
    this.saves.set(({ bindings }) => ({ bindings: new Bindings(bindings).with(binding, source) }));
    this.saved.value = { ...this.saved.peek(), bindings: this.saves.settings.bindings };
  }

  setForVisit(change: Settings): void {
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    this.forVisit.value = { ...this.forVisit.peek(), ...Object.fromEntries(given) };
  }
}
