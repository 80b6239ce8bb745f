import { decodeText, unwrapPasted } from '../../domain/core/text';
import type { Store } from '../ports';
import { upgradeSave } from './all-slots';
import { mergeSaves } from './merge';
import { MAX_SAVE_BYTES, readSave, type SaveReading } from './save-format';
import type { Saves } from './saves';

/** `unsaved`: it is in use for this visit, but storage did not take it. */
export type ImportOutcome = SaveReading['state'] | 'too-large' | 'unsaved';

/** Adds an exported save to the player's. No record gets worse by it, and a second time changes nothing. */
export function importSave(saves: Saves, file: Uint8Array): ImportOutcome {
  if (file.length > MAX_SAVE_BYTES) return 'too-large';
  const { save: other, state } = readSave(unwrapPasted(decodeText(file) ?? ''));
  if (state === 'newer' || state === 'unreadable') return state;
  saves.bringIn((own) => mergeSaves(own, upgradeSave(other)));
  return saves.isStored ? state : 'unsaved';
}

/** Goes on in a portal's store. Its settings hold, since the browser's are only a copy from the last visit. */
export function moveSaves(saves: Saves, store: Store): void {
  saves.moveTo(store, (there, sofar) => ({
    ...mergeSaves(there, sofar),
    settings: { ...sofar.settings, ...there.settings },
  }));
}
