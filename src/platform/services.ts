import type { App } from '../app/app';
import { watchForRescue } from '../app/input/rescue';
import type { Speaker } from '../app/ports';
import { prefetchWhenBusy } from './chunks/prefetch';
import { attachSwipes } from './input/swipes';
import { followApp } from './sound/follow-app';
import { Synth } from './sound/synth';
import { keepAwakeForPads } from './wake-lock';

/** Starts what the menu can be used without. Returns the synthesiser, and the function to call on every frame. */
export function startServices(
  app: App,
  loadWholeFont: () => Promise<unknown>,
): { speaker: Speaker; onFrame(timeMs: number): void } {
  const synth = new Synth();
  const rescue = watchForRescue(app);
  followApp(synth, app);
  attachSwipes(app.input);
  keepAwakeForPads(app.input);
  // On YouTube, nothing may download during a pause.
  if (import.meta.env.EDITION !== 'youtube') prefetchWhenBusy(app, loadWholeFont);
  return {
    speaker: synth,
    onFrame(timeMs) {
      rescue(timeMs);
      synth.advance();
    },
  };
}
