import { batch, effect, untracked } from '@preact/signals';
import type { App } from '../app';
import type { Host } from '../ports';

/** Stops input and the clock. An `ad` stops the sound too. */
export function beginBreak({ input, pauses }: Pick<App, 'input' | 'pauses'>, reason: 'ad' | 'before-ad' = 'ad'): void {
  input.releaseAll();
  pauses.add(reason);
}

export function endBreak({ pauses, round }: Pick<App, 'pauses' | 'round'>, host: Host): void {
  if (!pauses.has('ad') && !pauses.has('before-ad')) return;
  host.takeFocus();
  batch(() => {
    pauses.remove('ad', 'before-ad', 'lost-focus');
    // An ad that came too late has broken into a round, and the player needs a moment.
    if (round.status.value === 'playing') round.pause('player');
  });
}

/** Calls back when the round after a finished one stands ready. Watching a replay in between does not count. */
export function betweenRounds({ round, events }: Pick<App, 'round' | 'events'>, callback: () => void): void {
  let isDue = false;
  events.listen(
    ({ type }) => {
      isDue ||= type === 'ended';
    },
    { wantsPractice: true },
  );
  effect(() => {
    const isReady = round.status.value === 'ready' && !round.isReplay.value;
    if (!isReady || !isDue) return;
    isDue = false;
    untracked(callback);
  });
}
