import type { App } from '../../app/app';

/**
 * Fetches the rest of the game once the player is busy with a part of it. No later screen then has to wait, and a new
 * version on the server cannot take anything away from this tab.
 */
export function prefetchWhenBusy(
  { input, navigation }: Pick<App, 'input' | 'navigation'>,
  first: () => Promise<unknown>,
): void {
  let hasBegun = false;
  input.gestures.subscribe(() => {
    if (hasBegun || (navigation.route.peek()?.scene ?? 'menu') === 'menu') return;
    hasBegun = true;
    // Nobody is waiting for these files. Whoever needs one asks for it again, and reports a failure.
    first()
      .then(() => window.trioChunks?.fetchAll())
      .catch(() => undefined);
  });
}
