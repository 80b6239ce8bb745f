import { effect, untracked } from '@preact/signals';
import type { App } from '../app';
import type { Portal, SaveCap, Store } from '../ports';
import { moveSaves } from '../saves/import-save';
import { type Save, writeSave } from '../saves/save-format';
import { type CloudNews, linkCloud } from './cloud-saves';

/** The two kinds of entries that can grow large, and all the others. */
export type Bulk = 'mazes' | 'rounds' | 'records';

/** What the player has to be told. */
export interface SaveNews extends CloudNews {
  /** `refused`: the latest change is kept nowhere. `local`: it is kept, but only in this browser. */
  overCap(outcome: 'refused' | 'local', megabytes: number, largest: Bulk): void;
}

function largestIn({ records, notes }: Save): Bulk {
  const sizes = { mazes: 0, rounds: 0, records: 0 };
  for (const [key, value] of Object.entries({ ...records, ...notes })) {
    const bulk = /^pacman\/(maze|drafts)/.test(key) ? 'mazes' : key.startsWith('rounds/') ? 'rounds' : 'records';
    sizes[bulk] += key.length + JSON.stringify(value).length;
  }
  return (['mazes', 'rounds', 'records'] as const).reduce((one, other) => (sizes[other] > sizes[one] ? other : one));
}

/** The portal goes on holding the last save that did fit. */
function capped(store: Store, cap: SaveCap): Store {
  return {
    getItem: (key) => store.getItem(key),
    setItem(key, text) {
      if (!cap.fits(text)) throw new RangeError(`The save is larger than ${cap.megabytes} MB`);
      store.setItem(key, text);
    },
  };
}

/** Tells the player each time that the save has outgrown the cap. */
function watchCap({ saves, round }: App, cap: SaveCap, outcome: 'refused' | 'local', news: SaveNews): void {
  let wasOver = false;
  effect(() => {
    // Measuring a large save would cost a round some frames.
    if (outcome === 'local' && round.status.value === 'playing') return;
    const isOver = (outcome === 'local' || !saves.isStored) && !cap.fits(writeSave(saves.all));
    if (isOver && !wasOver) untracked(() => news.overCap(outcome, cap.megabytes, largestIn(saves.all)));
    wasOver = isOver;
  });
}

/** Moves the save to where the portal wants it. Rejects where its store cannot be read, and the save then stays. */
export async function linkPortalSaves(app: App, { store, cloud, saveCap }: Portal, news: SaveNews): Promise<void> {
  if (cloud) await linkCloud(app, cloud, saveCap, news);
  if (store) {
    moveSaves(app.saves, capped(store, saveCap));
    app.hosting.set({ keepsSave: true });
  }
  watchCap(app, saveCap, store || cloud ? 'refused' : 'local', news);
}
