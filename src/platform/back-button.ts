import { effect } from '@preact/signals';
import type { App } from '../app/app';

/** How many history entries of ours lie above the one that the player came in by. */
function depthNow(): number {
  return Number(history.state?.depth) || 0;
}

/**
 * Makes the browser's Back lead to the pause, then to the menu, and only then away. Both entries are added on the way
 * into a round, since browsers skip an entry that a page adds without a press of the player's.
 */
export function attachBackButton({
  navigation,
  round,
  input,
  inbox,
  pauses,
}: Pick<App, 'navigation' | 'round' | 'input' | 'inbox' | 'pauses'>): void {
  let depth = depthNow();
  let isRewinding = false;
  const isRunning = (): boolean => round.isUnderWay.value && !round.isReplay.value && !round.isPaused.value;
  const isOnMenu = (): boolean => navigation.route.value?.scene === 'menu';

  function pressBack(): void {
    const id = 'browser-back';
    input.press({ id, device: input.device.peek(), actions: ['back'] });
    input.release(id);
  }

  function keepInStep(): void {
    const wanted = isOnMenu()
      ? Number(navigation.page.value !== undefined || navigation.dialogs.value > 0)
      : isRunning()
        ? 2
        : 1;
    const hasPressed = input.gestures.value > 0;
    // A link stays in the address until it has been dealt with, and must not be copied into more entries.
    if (inbox.waiting.value || isRewinding) return;
    while (hasPressed && depth < wanted) history.pushState({ depth: ++depth }, '');
    if (wanted > 0 || depth === 0) return;
    isRewinding = true;
    history.go(-depth);
  }

  window.addEventListener('popstate', () => {
    // A link that is opened in this tab adds an entry on top of ours.
    if (history.state === null && /^#\w+=/.test(location.hash)) return history.replaceState({ depth: ++depth }, '');
    const isBack = !isRewinding && depthNow() < depth;
    [depth, isRewinding] = [depthNow(), false];
    if (isBack && navigation.page.peek()) navigation.openPage(undefined);
    else if (isBack && isOnMenu()) pressBack();
    else if (isBack && isRunning()) round.pause('player');
    else if (isBack) {
      pauses.remove('quit-question');
      navigation.openMenu();
    }
    keepInStep();
  });
  effect(keepInStep);
}
