import { signal } from '@preact/signals';
import { decodeText, unwrapPasted } from '../../domain/core/text';
import type { Notices } from '../feedback/notices';
import type { Store } from '../ports';
import { knownSettings, type Settings } from '../settings/settings';
import { mergeSaves, upgradeSave } from './merge';
import { EMPTY_SAVE, MAX_SAVE_BYTES, readSave, type Save, type SaveReading, writeSave } from './save-format';
import { idOf, keyOf, readSlot, type Slot } from './slot';

const KEY = 'trio-arcade';

type Change = (save: Save) => Save;
export type ImportOutcome = SaveReading['state'] | 'too-large';

/** One entry of a slot. A component that reads it is drawn again when it changes. */
export interface Entry<Value> {
  /** Undefined where there is none, or it does not fit the slot. */
  get(): Value | undefined;
  /** Undefined removes it. */
  set(value: Value | undefined): void;
  /** The change is made on top of what is stored at that moment, which another tab may have changed. */
  update(change: (value: Value | undefined) => Value | undefined): void;
}

/** What lasts between visits. Where it cannot be stored, it lasts for this visit, and the player is told once. */
export class Saves {
  /** Counts the times that a whole save has come in, from a file or a portal. */
  readonly arrivals = signal(0);
  private readonly save = signal(EMPTY_SAVE);
  /** The store's text when we last read or wrote it. */
  private seen: string | null = null;
  /** Changes that the store has not taken yet. They are made again on top of whatever another tab writes. */
  private unwritten: Change[] = [];
  private isNewer = false;
  private hasTold = false;

  constructor(
    private store: Store,
    private readonly notices: Notices,
  ) {
    this.refresh();
  }

  get settings(): Settings {
    return knownSettings(this.save.value.settings);
  }

  /** Whether every change so far has reached the store. */
  get isStored(): boolean {
    return this.unwritten.length === 0;
  }

  set(settings: Settings): void {
    this.change((save) => ({ ...save, settings: { ...save.settings, ...settings } }));
  }

  entry<Value>(slot: Slot<Value>, id = ''): Entry<Value> {
    const key = keyOf(slot, id);
    const update: Entry<Value>['update'] = (change) =>
      this.change((save) => {
        const { [key]: before, ...others } = save[slot.section];
        const value = change(readSlot(slot, before));
        return { ...save, [slot.section]: value === undefined ? others : { ...save[slot.section], [key]: value } };
      });
    return {
      get: () => readSlot(slot, this.save.value[slot.section][key]),
      set: (value) => update(() => value),
      update,
    };
  }

  /** All of a slot's entries, each with its id. */
  entries<Value>(slot: Slot<Value>): [id: string, value: Value][] {
    return Object.entries(this.save.value[slot.section]).flatMap(([key, stored]): [string, Value][] => {
      const id = idOf(slot, key);
      const value = id === undefined ? undefined : readSlot(slot, stored);
      return id === undefined || value === undefined ? [] : [[id, value]];
    });
  }

  export(): string {
    this.refresh();
    return writeSave(this.save.peek());
  }

  /** Adds an exported save to this one. No record gets worse by it. */
  import(file: Uint8Array): ImportOutcome {
    if (file.length > MAX_SAVE_BYTES) return 'too-large';
    const { save: other, state } = readSave(unwrapPasted(decodeText(file) ?? ''));
    if (state === 'newer' || state === 'unreadable') return state;
    this.change((save) => mergeSaves(save, upgradeSave(other)));
    this.arrivals.value++;
    return state;
  }

  /** Goes on in another store, and brings along what has been saved so far. Throws if that store cannot be read. */
  moveTo(store: Store): void {
    store.getItem(KEY);
    const sofar = this.save.peek();
    this.store = store;
    this.seen = null;
    this.unwritten = [];
    this.isNewer = false;
    this.save.value = EMPTY_SAVE;
    this.change((save) => mergeSaves(sofar, save));
    this.arrivals.value++;
  }

  /** Takes in what another tab has saved meanwhile. Returns whether the store may be written. */
  refresh(): boolean {
    try {
      const text = this.store.getItem(KEY);
      if (text !== null && text !== this.seen) this.takeIn(text);
      return !this.isNewer;
    } catch {
      return false;
    }
  }

  private takeIn(text: string): void {
    const { save, state } = readSave(text);
    this.isNewer = state === 'newer';
    if (this.isNewer) this.notices.post({ code: 'save-newer' });
    else this.save.value = this.unwritten.reduce((result, change) => change(result), upgradeSave(save));
    if (state === 'damaged' || state === 'unreadable') {
      // If there is no room for the copy this throws, and the original is never written over.
      this.setAside(text);
      this.notices.post({ code: 'save-damaged' });
      this.write();
    } else this.seen = text;
  }

  private setAside(text: string): void {
    let key = `${KEY}.damaged`;
    for (let copy = 2; (this.store.getItem(key) ?? text) !== text; copy++) key = `${KEY}.damaged-${copy}`;
    this.store.setItem(key, text);
  }

  private change(change: Change): void {
    const isWritable = this.refresh();
    this.unwritten.push(change);
    this.save.value = change(this.save.peek());
    if (isWritable) this.write();
    // Warns at the first change that cannot be stored, and not at startup.
    if (this.isStored || this.isNewer || this.hasTold) return;
    this.hasTold = true;
    this.notices.post({ code: 'storage-unavailable' });
  }

  private write(): void {
    try {
      const text = writeSave(this.save.peek());
      this.store.setItem(KEY, text);
      this.seen = text;
      this.unwritten = [];
    } catch {
      // Full or blocked. The next change tries again.
    }
  }
}
