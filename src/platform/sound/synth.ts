import type { Speaker } from '../../app/ports';
import { fromTheme } from '../../theme/look';
import type { Tone, Tune } from '../../theme/theme';
import { createMixer, type Mixer } from './mixer';
import { playTone, stepsOf } from './tones';

/** Music is handed to the browser this far ahead, so that a late timer cannot be heard. */
const LEAD_SECONDS = 0.35;
const SCHEDULE_MS = 125;
/** An open audio device costs processor time even in silence, so it is suspended after this long. */
const SILENCE_SECONDS = 0.75;
const RESUME_MS = 300;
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
  /** Set while the device runs, or waits for the browser's leave to. */
  private timer?: ReturnType<typeof setInterval>;
  private lastSoundEndsAt = 0;
  private resumedMs = -Infinity;

  /** Opens the audio device, which can block the page for a tenth of a second. Nothing is heard before `wake`. */
  open(): void {
    if (this.output || typeof AudioContext === 'undefined') return;
    const context = new AudioContext();
    this.output = { context, mixer: createMixer(context) };
    this.startTimer();
    this.setVolumes(this.volumes);
  }

  /** Call on every press: a browser may refuse one, such as a pad's, and accept the next. */
  wake(): void {
    this.open();
    this.isAwake = true;
    if (this.timer && this.output?.context.state !== 'running') this.output?.context.resume().catch(() => undefined);
    this.playTune();
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    if (!this.output) return;
    const { context, mixer } = this.output;
    for (const bus of ['music', 'game', 'menus'] as const) {
      mixer[bus].gain.setTargetAtTime(volumes[bus], context.currentTime, FADE_SECONDS);
    }
    this.playTune();
  }

  /** Starts a tune from its beginning, unless it is the one that is on. */
  setTune(tune: Tune | undefined, intensity = 0): void {
    const step = tune && tune === this.loop?.tune ? this.loop.step : 0;
    this.loop = tune && { tune, steps: stepsOf(tune, intensity), step };
    this.playTune();
  }

  play(name: string, pitch = 1): void {
    const recipe = fromTheme('sounds', name);
    if (!recipe) throw new Error(`The theme has no sound "${name}"`);
    const bus = this.openBus(name.startsWith('ui/') ? 'menus' : 'game');
    if (bus)
      for (const tone of recipe) this.lastSoundEndsAt = Math.max(this.lastSoundEndsAt, playTone(bus, tone, pitch));
  }

  private startTimer(): void {
    this.timer = setInterval(() => this.advance(), SCHEDULE_MS);
  }

  private advance(): void {
    this.playTune();
    const context = this.output?.context;
    if (
      context?.state !== 'running' ||
      context.currentTime < Math.max(this.lastSoundEndsAt, this.nextStepAt) + SILENCE_SECONDS
    )
      return;
    clearInterval(this.timer);
    this.timer = undefined;
    context.suspend().catch(() => undefined);
  }

  /** A tune that is silent keeps its place. */
  private playTune(): void {
    const { loop } = this;
    const bus = loop && this.openBus('music');
    if (!bus) return;
    const now = bus.context.currentTime;
    for (this.nextStepAt = Math.max(this.nextStepAt, now); this.nextStepAt < now + LEAD_SECONDS; ) {
      for (const tone of loop.steps[loop.step++ % loop.steps.length] ?? [])
        playTone(bus, { ...tone, at: this.nextStepAt - now });
      this.nextStepAt += 60 / loop.tune.stepsPerMinute;
    }
  }

  private openBus(bus: keyof Mixer): GainNode | undefined {
    if (!this.isAwake || !this.output || this.volumes[bus] === 0) return undefined;
    const { context, mixer } = this.output;
    if (!this.timer) {
      this.startTimer();
      this.resumedMs = performance.now();
      context.resume().catch(() => undefined);
    }
    // Sounds may wait for a device that is just resuming. On one that the browser holds back, they would pile up and burst out.
    return context.state === 'running' || performance.now() < this.resumedMs + RESUME_MS ? mixer[bus] : undefined;
  }
}
