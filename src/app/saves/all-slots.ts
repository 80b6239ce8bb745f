import type { Save } from './save-format';
import type { Slot } from './slot';

/** Those of every game, also of one that has not been loaded: a save can come in at any time. */
export const ALL_SLOTS: readonly Slot[] = Object.values(
  import.meta.glob<Record<string, Slot>>('../**/*.slots.ts', { eager: true }),
).flatMap((file) => Object.values(file));

export function upgradeSave(save: Save): Save {
  return ALL_SLOTS.reduce((result, slot) => slot.upgrade?.(result) ?? result, save);
}
