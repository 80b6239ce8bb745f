import type { App } from '../../app/app';
import { Gamepads } from './gamepads';
import { attachKeyboard, keyboardLayout } from './keyboard';

function pauseWhenAway(app: Pick<App, 'input' | 'pauses' | 'round'>): void {
  const { input, pauses } = app;
  input.hasFocus.value = document.hasFocus();
  window.addEventListener('focus', () => {
    input.hasFocus.value = true;
  });
  window.addEventListener('blur', () => {
    input.hasFocus.value = false;
    app.round.pause('lost-focus');
  });
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return pauses.remove('hidden-tab');
    pauses.add('hidden-tab');
    // Stay paused when the tab comes back, or the player would lose a life before reacting.
    app.round.pause('lost-focus');
  });
}

/** Connects every device, and the player's leaving, to the app. The pads must then be polled on every frame. */
export function attachDevices(app: Pick<App, 'input' | 'pauses' | 'round' | 'notices'>): Gamepads {
  const { input } = app;
  if (matchMedia('(pointer: coarse)').matches) input.device.value = 'touch';
  attachKeyboard(input);
  void keyboardLayout().then((labels) => {
    input.keyLabels.value = labels;
  });
  // YouTube says when to pause, and forbids finding that out in any other way.
  if (import.meta.env.EDITION !== 'youtube') pauseWhenAway(app);
  // The player cannot see the round until the browser gives the context back. The event does not bubble.
  window.addEventListener('webglcontextlost', () => app.round.pause('lost-focus'), { capture: true });
  return new Gamepads(input, {
    connected: () => app.notices.post({ code: 'pad-connected' }),
    lost: (wasInUse) => (wasInUse || app.round.info.peek()?.isCoop) && app.round.pause('lost-pad'),
  });
}
