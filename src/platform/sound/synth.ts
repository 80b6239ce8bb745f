import type { Speaker } from '../../app/ports';
import { fromTheme } from '../../theme/look';
import type { Tone, Tune } from '../../theme/theme';
import { createMixer, type Mixer } from './mixer';
import { playTone, stepsOf } from './tones';

/** Music is handed to the browser this far ahead, so that a late frame cannot be heard. */
const LEAD_SECONDS = 0.25;
const FADE_SECONDS = 0.01;

/** From 0 to 1. */
export type Volumes = Readonly<Record<keyof Mixer, number>>;

/** Plays the theme's recipes and tunes on oscillators. Until the browser allows sound, it is silent. */
export class Synth implements Speaker {
  private output?: { readonly context: AudioContext; readonly mixer: Mixer };
  private volumes: Volumes = { music: 0, game: 0, menus: 0 };
  private loop?: { readonly tune: Tune; readonly steps: readonly Tone[][]; step: number };
  private nextStepAt = 0;
  private isAwake = false;

  /** Opens the audio device, which can block the page for a tenth of a second. Nothing is heard before `wake`. */
  open(): void {
    if (this.output || typeof AudioContext === 'undefined') return;
    const context = new AudioContext();
    this.output = { context, mixer: createMixer(context) };
    this.setVolumes(this.volumes);
  }

  /** Call on every press: a browser may refuse one, such as a pad's, and accept the next. */
  wake(): void {
    this.open();
    this.isAwake = true;
    if (this.output?.context.state !== 'running') this.output?.context.resume().catch(() => undefined);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    if (!this.output) return;
    const { context, mixer } = this.output;
    for (const bus of ['music', 'game', 'menus'] as const) {
      mixer[bus].gain.setTargetAtTime(volumes[bus], context.currentTime, FADE_SECONDS);
    }
  }

  /** Starts a tune from its beginning, unless it is the one that is on. */
  setTune(tune: Tune | undefined, intensity = 0): void {
    const step = tune && tune === this.loop?.tune ? this.loop.step : 0;
    this.loop = tune && { tune, steps: stepsOf(tune, intensity), step };
  }

  play(name: string, pitch = 1): void {
    const recipe = fromTheme('sounds', name);
    if (!recipe) throw new Error(`The theme has no sound "${name}"`);
    const bus = this.openBus(name.startsWith('ui/') ? 'menus' : 'game');
    if (bus) for (const tone of recipe) playTone(bus, tone, pitch);
  }

  /** Call on every frame. A tune that is silent keeps its place. */
  advance(): void {
    const { loop } = this;
    const bus = this.openBus('music');
    if (!loop || !bus) return;
    const now = bus.context.currentTime;
    for (this.nextStepAt = Math.max(this.nextStepAt, now); this.nextStepAt < now + LEAD_SECONDS; ) {
      for (const tone of loop.steps[loop.step++ % loop.steps.length] ?? [])
        playTone(bus, { ...tone, at: this.nextStepAt - now });
      this.nextStepAt += 60 / loop.tune.stepsPerMinute;
    }
  }

  /** Sounds queued on a sleeping context would all burst out when it wakes. */
  private openBus(bus: keyof Mixer): GainNode | undefined {
    if (!this.isAwake || this.output?.context.state !== 'running') return undefined;
    return this.volumes[bus] > 0 ? this.output.mixer[bus] : undefined;
  }
}
