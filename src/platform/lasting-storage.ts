import { effect } from '@preact/signals';
import { ALL_SLOTS } from '../app/saves/all-slots';
import type { Saves } from '../app/saves/saves';
import { idOf } from '../app/saves/slot';

/** Once there is a record or a maze to lose, asks the browser not to clear the save when its disk runs low. */
export function askForLastingStorage(saves: Saves): void {
  // Firefox would ask the player. The others decide in silence, and no API tells the two ways apart.
  if (navigator.userAgent.includes('Firefox')) return;
  let hasAsked = false;
  effect(() => {
    if (hasAsked || !hasProgress(saves)) return;
    hasAsked = true;
    // It is missing over plain http.
    navigator.storage?.persist?.().catch(() => undefined);
  });
}

function hasProgress(saves: Saves): boolean {
  const { records, notes } = saves.all;
  const isChoice = (key: string): boolean => ALL_SLOTS.some((slot) => slot.isChoice && idOf(slot, key) !== undefined);
  return Object.keys(records).length > 0 || !Object.keys(notes).every(isChoice);
}
