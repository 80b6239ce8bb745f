import { ALL_SLOTS } from './all-slots';
import type { Save } from './save-format';
import { idOf, readSlot, type Slot } from './slot';

type Section = Readonly<Record<string, unknown>>;

function mergeEntry(slot: Slot | undefined, older: unknown, newer: unknown): unknown {
  // Nothing is known about an entry without a slot, so it stays as it is.
  if (!slot) return older;
  const [one, other] = [readSlot(slot, older), readSlot(slot, newer)];
  if (other === undefined) return older;
  return one === undefined ? newer : slot.merge(one, other);
}

function mergeSection(name: Slot['section'], older: Section, newer: Section): Section {
  const slotOf = (key: string): Slot | undefined =>
    ALL_SLOTS.find((slot) => slot.section === name && idOf(slot, key) !== undefined);
  const merged = Object.entries(newer).map(([key, value]) => [
    key,
    Object.hasOwn(older, key) ? mergeEntry(slotOf(key), older[key], value) : value,
  ]);
  return { ...older, ...Object.fromEntries(merged) };
}

/** Entry by entry, each by its slot's rule. Of two settings, the newer one stays. */
export function mergeSaves(older: Save, newer: Save): Save {
  return {
    ...newer,
    ...older,
    settings: { ...older.settings, ...newer.settings },
    records: mergeSection('records', older.records, newer.records),
    notes: mergeSection('notes', older.notes, newer.notes),
  };
}

export function upgradeSave(save: Save): Save {
  return ALL_SLOTS.reduce((result, slot) => slot.upgrade?.(result) ?? result, save);
}
