import type { Store } from '../app/ports';

/** Looks `localStorage` up on each call, since in some frames merely naming it throws. */
export const browserStore: Store = {
  getItem: (key) => window.localStorage.getItem(key),
  setItem: (key, value) => window.localStorage.setItem(key, value),
};
