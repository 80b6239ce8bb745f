import { effect } from '@preact/signals';
import type { App } from '../app';
import type { Choice } from '../navigation/choice';
import type { Route } from '../navigation/navigation';

/** A screen that the address or the host has opened. Without the save, it may show the wrong level. */
export interface Opening {
  readonly choice: Choice;
  /** Undefined while it is loading. */
  route?: Route;
  openAgain(): void;
}

/** Call it right after asking for the screen. */
export function noteOpening({ selection, navigation, pauses }: App, openAgain: () => void): Opening {
  const opening: Opening = { choice: selection.choice.peek(), openAgain };
  effect(function () {
    if (pauses.has('loading')) return;
    opening.route = navigation.route.value;
    this.dispose();
  });
  return opening;
}

/** Whether the player is still where it put them, and has begun nothing there. */
export function isUntouched({ selection, navigation, round, inbox, pauses }: App, { choice, route }: Opening): boolean {
  if (selection.choice.value !== choice || inbox.waiting.value) return false;
  if (!route) return true;
  return route === navigation.route.value && !pauses.has('loading') && (round.status.value ?? 'ready') === 'ready';
}
