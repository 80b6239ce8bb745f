// When the frame loop runs, and how fast.
import { effect } from '@preact/signals';
import type { App } from '../../app/app';

type Surroundings = Pick<App, 'input' | 'pauses' | 'round' | 'navigation' | 'preferences'>;

/** The full rate lasts this long after a press or a move, which lets short effects play out. */
const ACTIVE_MS = 1500;
/** After that nothing but slow decoration moves, which needs few frames. */
const IDLE_GAP_MS = { menu: 1000 / 20, round: 1000 / 15 } as const;
/** While the player thinks, the figures hold still, and stir now and then. */
const FIDGET = { everyMs: 7000, forMs: 1200 } as const;

/** The time to the next frame, `idleMs` after the loop was last woken. */
export function frameGapMs({ input, pauses, round, navigation, preferences }: Surroundings, idleMs: number): number {
  // Repeats, strokes in the editor and the reset of the bindings all time a held control.
  if (input.isAnyHeld) return 0;
  if (pauses.any.peek()) return Infinity;
  if (idleMs < ACTIVE_MS) return 0;
  if (preferences.settings.reducedMotion) return Infinity;
  if (navigation.route.peek()?.scene === 'menu') return IDLE_GAP_MS.menu;
  if (!round.info.peek()) return Infinity;
  const phaseMs = idleMs % FIDGET.everyMs;
  return phaseMs < FIDGET.forMs ? IDLE_GAP_MS.round : FIDGET.everyMs - phaseMs;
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
