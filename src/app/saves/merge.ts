import { ALL_SLOTS } from './all-slots';
import type { Save } from './save-format';
import { idOf, readSlot, type Slot } from './slot';

type Section = Readonly<Record<string, unknown>>;

/** For entries that depend on each other. It gets the save as merged entry by entry, and the two that it came from. */
export type MergeRule = (merged: Save, own: Save, other: Save) => Save;

/** Any file under app/ whose name ends in `.merge.ts` is found by the build. */
const RULES = Object.values(import.meta.glob<MergeRule>('../**/*.merge.ts', { eager: true, import: 'default' }));

function mergeEntry(slot: Slot | undefined, own: unknown, other: unknown): unknown {
  // Nothing is known about an entry without a slot, so it stays as it is.
  if (!slot) return own;
  const [ownValue, otherValue] = [readSlot(slot, own), readSlot(slot, other)];
  if (otherValue === undefined) return own;
  const merged = ownValue === undefined ? otherValue : slot.merge(ownValue, otherValue);
  // Reading drops the fields that a later version has added, so an entry that wins stays as it was stored.
  return merged === ownValue ? own : merged === otherValue ? other : merged;
}

function mergeSection(name: Slot['section'], own: Section, other: Section): Section {
  const slotOf = (key: string): Slot | undefined =>
    ALL_SLOTS.find((slot) => slot.section === name && idOf(slot, key) !== undefined);
  const merged = Object.entries(other).map(([key, value]) => [
    key,
    Object.hasOwn(own, key) ? mergeEntry(slotOf(key), own[key], value) : value,
  ]);
  return { ...own, ...Object.fromEntries(merged) };
}

/** Entry by entry, each by its slot's rule. Where both have set a setting, the other's holds. */
export function mergeSaves(own: Save, other: Save): Save {
  const merged: Save = {
    ...other,
    ...own,
    settings: { ...own.settings, ...other.settings },
    records: mergeSection('records', own.records, other.records),
    notes: mergeSection('notes', own.notes, other.notes),
  };
  return RULES.reduce((result, rule) => rule(result, own, other), merged);
}

/** Where the two cannot both hold, as with a setting, the later one does. */
export function mergeBehind(later: Save, earlier: Save): Save {
  return mergeSaves(later, { ...earlier, settings: { ...earlier.settings, ...later.settings } });
}
