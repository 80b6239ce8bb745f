import { effect } from '@preact/signals';
import type { App } from '../../app/app';
import { MAX_VOLUME } from '../../app/settings/settings';
import { fromTheme } from '../../theme/look';
import { afterPaint } from '../after-paint';
import type { Synth } from './synth';

/** Squared, since that is nearer to how loudness is heard. */
function gainOf(volume: number): number {
  return (volume / MAX_VOLUME) ** 2;
}

/** Keeps the volumes and the tune in step with the settings, the screen and the pauses. */
export function followApp(synth: Synth, app: App): void {
  effect(() => {
    if (app.input.gestures.value > 0) synth.wake();
  });
  effect(() => {
    // The address or the host can begin a round without a press, and its first move must not wait for the device.
    if ((app.navigation.route.value?.scene ?? 'menu') !== 'menu') afterPaint(() => synth.open());
  });
  effect(() => {
    const { music, effects } = app.preferences.settings;
    const isHeard = !app.sound.isSilent.value;
    const isRunning = isHeard && !app.pauses.anyBut('before-ad');
    const isAttended = app.input.hasFocus.value || app.input.device.value === 'pad';
    synth.setVolumes({
      music: isRunning && isAttended ? gainOf(music) : 0,
      game: isRunning ? gainOf(effects) : 0,
      menus: isHeard ? gainOf(effects) : 0,
    });
  });
  effect(() => {
    // A round's end has a jingle of its own.
    const info = app.round.info.value;
    const usual = app.round.isUnderWay.value ? (info?.music ?? info?.name.game) : app.navigation.route.value?.music;
    const folder = app.sound.interlude.value ?? usual;
    synth.setTune(folder ? fromTheme('music', folder) : undefined, app.sound.intensity.value);
  });
}
