import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Notices } from './notices';
import type { Store } from './ports';
import { EMPTY_SAVE, mergeSaves, readSave, type Save, type Settings, writeSave } from './save-format';

const KEY = 'trio-arcade';
const DAMAGED_KEY = 'trio-arcade.damaged';

/** What lasts between visits. Where it cannot be stored, it lasts for this visit, and the player is told once. */
export class Saves {
  private readonly save = signal(EMPTY_SAVE);
  private trouble?: 'storage-unavailable' | 'save-newer';
  private hasTold = false;

  constructor(
    private store: Store,
    private readonly notices: Notices,
  ) {
    this.load();
  }

  /** Goes on in another store, and brings along what has been saved so far. Throws if that store cannot be read. */
  moveTo(store: Store): void {
    store.getItem(KEY);
    const sofar = this.save.peek();
    this.store = store;
    this.trouble = undefined;
    this.change((save) => mergeSaves(sofar, save));
  }

  get settings(): Settings {
    return this.save.value.settings;
  }

  set(settings: Settings): void {
    this.change((save) => ({ ...save, settings: { ...save.settings, ...settings } }));
  }

  record(key: string): number | undefined {
    return this.save.value.records[key];
  }

  updateRecord(key: string, update: (record: number | undefined) => number): void {
    this.change((save) => ({ ...save, records: { ...save.records, [key]: update(save.records[key]) } }));
  }

  /** Undefined where there is none, or it does not fit the schema. */
  note<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const note = v.safeParse(schema, this.save.value.notes[key]);
    return note.success ? note.output : undefined;
  }

  setNote(key: string, note: unknown): void {
    this.change((save) => ({ ...save, notes: { ...save.notes, [key]: note } }));
  }

  lastLevel(game: string): number | undefined {
    return this.note(`${game}/level`, v.number());
  }

  setLastLevel(game: string, level: number): void {
    this.setNote(`${game}/level`, level);
  }

  /** Reads before it writes, so that what another tab has saved meanwhile is kept. */
  private change(update: (save: Save) => Save): void {
    this.load();
    this.save.value = update(this.save.peek());
    this.withStore(() => this.store.setItem(KEY, writeSave(this.save.peek())));
    // Said when something is first lost, not on arrival.
    if (this.trouble === 'storage-unavailable' && !this.hasTold) this.notices.post({ code: this.trouble });
    this.hasTold = this.trouble !== undefined;
  }

  private load(): void {
    this.withStore(() => {
      const text = this.store.getItem(KEY);
      if (text === null) return;
      const { save, state } = readSave(text);
      if (state === 'newer') {
        this.trouble = 'save-newer';
        this.notices.post({ code: this.trouble });
        return;
      }
      this.save.value = save;
      if (state === 'whole') return;
      this.store.setItem(DAMAGED_KEY, text);
      this.store.setItem(KEY, writeSave(save));
      this.notices.post({ code: 'save-damaged' });
    });
  }

  private withStore(use: () => void): void {
    if (this.trouble) return;
    try {
      use();
    } catch {
      this.trouble = 'storage-unavailable';
    }
  }
}
