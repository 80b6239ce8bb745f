import type { App } from '../../app/app';
import { followApp } from './follow-app';
import { Synth } from './synth';

export function startSound(app: App): Synth {
  const synth = new Synth();
  followApp(synth, app);
  return synth;
}
