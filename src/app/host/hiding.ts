import { effect } from '@preact/signals';
import type { App } from '../app';

/** Keeps the menu off hidden modes. An address, a `start`, Continue and a daily challenge can still open one. */
export function avoidHiddenModes({ hosting, selection, navigation, pauses }: App): void {
  function moveOn(): void {
    if (navigation.route.value?.scene !== 'menu' || pauses.has('loading')) return;
    const { game, mode } = selection.choice.value;
    const shown = selection.gameNamed(game)?.modes.find(({ id }) => hosting.shows(id));
    if (shown && !hosting.shows(mode)) selection.follow({ game, mode: shown.id });
  }
  effect(() => {
    const isInMenu = navigation.route.value?.scene === 'menu' && !pauses.has('loading');
    // Not at once, since whoever has selected it may be about to open it.
    if (isInMenu && !hosting.shows(selection.choice.value.mode)) queueMicrotask(moveOn);
  });
}
