import type { App } from '../app/app';
import { watchForBindingsReset } from '../app/input/rescue';
import type { Speaker } from '../app/ports';
import { prefetchWhenBusy } from './chunks/prefetch';
import { driveLoopingAnimations } from './frames/looping-animations';
import { attachSwipes } from './input/swipes';
import { followApp } from './sound/follow-app';
import { Synth } from './sound/synth';
import { keepAwakeForPads } from './wake-lock';

/** Starts what the menu can be used without. Returns the synthesiser. */
export function startServices(app: App, loadWholeFont: () => Promise<unknown>): Speaker {
  const synth = new Synth();
  app.frames.add(watchForBindingsReset(app));
  driveLoopingAnimations(app.frames);
  followApp(synth, app);
  attachSwipes(app.input);
  keepAwakeForPads(app.input);
  // On YouTube, nothing may download during a pause.
  if (import.meta.env.EDITION !== 'youtube') prefetchWhenBusy(app, loadWholeFont);
  return synth;
}
