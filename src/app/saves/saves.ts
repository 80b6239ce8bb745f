import { batch, signal } from '@preact/signals';
import type { Notices } from '../feedback/notices';
import type { Store } from '../ports';
import { knownSettings, type Settings } from '../settings/settings';
import { upgradeSave } from './all-slots';
import { EMPTY_SAVE, readSave, type Save, writeSave } from './save-format';
import { entriesIn, entryIn, keyOf, type Slot, withEntry } from './slot';

const KEY = 'trio-arcade';

function refuse(): never {
  throw new Error('The save has not arrived');
}

/** To start on where a host or a portal keeps the save. See `RemoteSaves`. */
export const AWAITED_STORE: Store = { getItem: refuse, setItem: refuse, isAwaited: true };

type Change = (save: Save) => Save;

/** One entry of a slot. A component that reads it is drawn again when it changes. */
export interface Entry<Value> {
  /** Undefined where there is none, or it does not fit the slot. */
  get(): Value | undefined;
  /** Undefined removes it. */
  set(value: Value | undefined): void;
  /** The change is made on top of what is stored at that moment, which another tab may have changed. */
  update(change: (value: Value | undefined) => Value | undefined): void;
  /** Whether a reload would find it as it is now. */
  isStored(): boolean;
}

/** What lasts between visits. Where it cannot be stored, it lasts for this visit, and the player is told. */
export class Saves {
  /** Counts the times that a whole save has come in, from a file or a portal. */
  readonly arrivals = signal(0);
  /** Why the latest change is not stored. `blocked` also stands for a newer version's save, which is left alone. */
  readonly trouble = signal<'full' | 'blocked' | 'waiting' | undefined>(undefined);
  /** Tells this page load from any other, on any device. */
  readonly visit = crypto.getRandomValues(new Uint32Array(1)).reduce((id, n) => id + n.toString(36), '');
  private readonly save = signal(EMPTY_SAVE);
  /** The store's text and its content, when we last read or wrote it. */
  private seen: { readonly text: string | null; readonly save: Save } = { text: null, save: EMPTY_SAVE };
  /** Changes that the store has not taken yet. They are made again on top of whatever another tab writes. */
  private unwritten: { readonly change: Change; readonly key?: string }[] = [];
  private isNewer = false;
  private hasTold = false;
  private ids = 0;

  constructor(
    private store: Store,
    private readonly notices: Notices,
  ) {
    this.refresh();
  }

  get all(): Save {
    return this.save.value;
  }

  get settings(): Settings {
    return knownSettings(this.all.settings);
  }

  /** Whether every change so far has reached the store. */
  get isStored(): boolean {
    return !this.trouble.value;
  }

  get isAwaited(): boolean {
    return this.store.isAwaited === true;
  }

  /** An id that no other tab or device has. Later ones sort after earlier ones. */
  newId(): string {
    return `${(Date.now() + this.ids++).toString(36)}${this.visit}`;
  }

  /** A function gets the settings as they are stored at that moment. */
  set(settings: Settings | ((stored: Settings) => Settings)): void {
    this.change((save) => ({
      ...save,
      settings: {
        ...save.settings,
        ...(typeof settings === 'function' ? settings(knownSettings(save.settings)) : settings),
      },
    }));
  }

  entry<Value>(slot: Slot<Value>, id = ''): Entry<Value> {
    const key = keyOf(slot, id);
    const update: Entry<Value>['update'] = (change) =>
      this.change((save) => withEntry(save, slot, id, change(entryIn(save, slot, id))), key);
    return {
      get: () => entryIn(this.all, slot, id),
      set: (value) => {
        // Without storage, a round that is saved every few seconds would pile up changes.
        this.unwritten = this.unwritten.filter((earlier) => earlier.key !== key);
        update(() => value);
      },
      update,
      isStored: () => this.isStored || this.all[slot.section][key] === this.seen.save[slot.section][key],
    };
  }

  /** All of a slot's entries, each with its id. */
  entries<Value>(slot: Slot<Value>): [id: string, value: Value][] {
    return entriesIn(this.all, slot);
  }

  export(): string {
    this.refresh();
    return writeSave(this.save.peek());
  }

  /** Takes in a whole save. `merge` is given this one. */
  bringIn(merge: Change): void {
    this.change(merge);
    this.arrivals.value++;
  }

  /**
   * Goes on in another store. Throws if that cannot be read. Once it has taken everything, the old store keeps only the
   * settings, for the next start: anything else would be merged in again, even after the player has deleted it.
   */
  moveTo(store: Store, merge: (there: Save, sofar: Save) => Save): void {
    store.getItem(KEY);
    const [old, sofar] = [this.refresh() && this.store, this.save.peek()];
    batch(() => {
      this.store = store;
      this.seen = { text: null, save: EMPTY_SAVE };
      this.unwritten = [];
      this.isNewer = false;
      this.save.value = EMPTY_SAVE;
      this.bringIn((there) => merge(there, sofar));
    });
    if (old && this.isStored) old.setItem(KEY, writeSave({ ...EMPTY_SAVE, settings: this.all.settings }));
  }

  /** Takes in what another tab has saved meanwhile. Returns whether the store may be written. */
  refresh(): boolean {
    try {
      const text = this.store.getItem(KEY);
      if (text !== null && text !== this.seen.text) this.takeIn(text);
      return !this.isNewer;
    } catch {
      return false;
    }
  }

  /** Several entries at once, which are then stored all or none. `key` names the entry, if there is only one. */
  change(change: Change, key?: string): void {
    batch(() => {
      const isWritable = this.refresh();
      this.save.value = change(this.save.peek());
      this.unwritten.push({ change, key });
      this.trouble.value = this.isAwaited ? 'waiting' : !isWritable ? 'blocked' : this.write() ? undefined : 'full';
    });
    // Warns at the first change that cannot be stored, and not at startup.
    if (!this.trouble.peek() || this.isNewer || this.isAwaited || this.hasTold) return;
    this.hasTold = true;
    this.notices.post({ code: 'storage-unavailable' });
  }

  private takeIn(text: string): void {
    const reading = readSave(text);
    const isDamaged = reading.state === 'damaged' || reading.state === 'unreadable';
    const save = upgradeSave(reading.save);
    this.isNewer = reading.state === 'newer';
    if (!isDamaged) this.seen = { text, save };
    if (this.isNewer) this.notices.post({ code: 'save-newer' });
    else this.save.value = this.unwritten.reduce((result, { change }) => change(result), save);
    if (!isDamaged) return;
    // If there is no room for the copy this throws, and the original is never written over.
    this.setAside(text);
    this.notices.post({ code: 'save-damaged' });
    this.write();
  }

  private setAside(text: string): void {
    let key = `${KEY}.damaged`;
    for (let copy = 2; (this.store.getItem(key) ?? text) !== text; copy++) key = `${KEY}.damaged-${copy}`;
    this.store.setItem(key, text);
  }

  /** After a failure, the next change tries again. */
  private write(): boolean {
    try {
      const save = this.save.peek();
      const text = writeSave(save);
      this.store.setItem(KEY, text);
      this.seen = { text, save };
      this.unwritten = [];
      return true;
    } catch {
      return false;
    }
  }
}
