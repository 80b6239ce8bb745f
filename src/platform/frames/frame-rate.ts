// When the frame loop runs, and how fast.
import { effect } from '@preact/signals';
import type { App } from '../../app/app';

/** Nothing but slow decoration moves while the game waits for the player, and that needs few frames. */
const IDLE_GAP_MS = { menu: 1000 / 20, round: 1000 / 10 } as const;

export function frameGapMs(
  {
    input,
    pauses,
    round,
    navigation,
    preferences,
  }: Pick<App, 'input' | 'pauses' | 'round' | 'navigation' | 'preferences'>,
  isActive: boolean,
): number {
  // Repeats, strokes in the editor and the rescue of the bindings all time a held control.
  if (input.isAnyHeld) return 0;
  if (pauses.any.peek()) return Infinity;
  if (isActive) return 0;
  if (round.info.peek()) return IDLE_GAP_MS.round;
  return navigation.route.peek()?.scene === 'menu' && !preferences.settings.reducedMotion ? IDLE_GAP_MS.menu : Infinity;
}

/** Wakes the loop for whatever the player or the host does. A scene wakes it for what moves by itself. */
export function wakeOnChanges({ frames, input, pauses, navigation, preferences }: App): void {
  for (const type of ['pointermove', 'click', 'focusin', 'gamepadconnected'])
    window.addEventListener(type, frames.wake, { capture: true });
  effect(() => {
    void [input.gestures.value, pauses.any.value, navigation.route.value, preferences.settings];
    frames.wake();
  });
}
