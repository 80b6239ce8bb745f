import type { App } from '../app';

export const RESCUE_SECONDS = 3;

export function resetBindings({ preferences, notices }: Pick<App, 'preferences' | 'notices'>): void {
  preferences.set({ bindings: {} });
  notices.post({ code: 'bindings-reset' });
}

/**
 * The way out of any bindings: holding Esc, or a pad's bottom and right buttons together, brings back the usual ones.
 * Returns the function to call on every frame.
 */
export function watchForBindingsReset(app: Pick<App, 'input' | 'preferences' | 'notices'>): (nowMs: number) => void {
  const { input } = app;
  let idleAtMs = 0;
  return (nowMs) => {
    const bindings = input.bindings.peek();
    const isAsked =
      (bindings.isRebound('keyboard') && input.isDown('keyboard', 'Escape')) ||
      (bindings.isRebound('pad') && input.isDown('pad', '0') && input.isDown('pad', '1'));
    if (!isAsked) idleAtMs = nowMs;
    else if (nowMs - idleAtMs >= RESCUE_SECONDS * 1000) resetBindings(app);
  };
}
