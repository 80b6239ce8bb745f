import type { Speaker } from '../app/ports';
import { soundRecipe, type Tone } from '../theme/sounds';

const VOLUME = 0.7;
const ATTACK_SECONDS = 0.006;
const SILENT = 0.0001;

interface Output {
  readonly context: AudioContext;
  readonly master: GainNode;
  readonly noise: AudioBuffer;
}

/** Plays the theme's recipes on oscillators. Until the browser allows sound, it is silent. */
export class Synth implements Speaker {
  private output?: Output;
  private isMuted = false;

  /** Call on every press: a browser may refuse one, such as a pad's, and accept the next. */
  wake(): void {
    if (typeof AudioContext === 'undefined') return;
    this.output ??= createOutput();
    this.setMuted(this.isMuted);
    if (this.output.context.state !== 'running') this.output.context.resume().catch(() => undefined);
  }

  setMuted(isMuted: boolean): void {
    this.isMuted = isMuted;
    if (this.output) this.output.master.gain.value = isMuted ? 0 : VOLUME;
  }

  play(name: string, pitch = 1): void {
    const recipe = soundRecipe(name);
    // Sounds queued on a sleeping context would all burst out when it wakes.
    if (this.output?.context.state !== 'running') return;
    for (const tone of recipe) playTone(this.output, tone, pitch);
  }
}

function createOutput(): Output {
  const context = new AudioContext();
  const master = new GainNode(context);
  master.connect(new DynamicsCompressorNode(context, { threshold: -12, ratio: 12 })).connect(context.destination);
  const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, master, noise };
}

function playTone({ context, master, noise }: Output, tone: Tone, pitch: number): void {
  const start = context.currentTime + (tone.at ?? 0);
  const end = start + tone.length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(tone.gain, start + ATTACK_SECONDS);
  envelope.gain.setTargetAtTime(SILENT, start + tone.length * 0.3, tone.length * 0.15);

  const source =
    tone.wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      : new OscillatorNode(context, { type: tone.wave });
  // Noise gets its pitch from the filter; on a wave, the filter only takes the edge off.
  const filter = new BiquadFilterNode(context, {
    type: tone.wave === 'noise' ? 'bandpass' : 'lowpass',
    frequency: 3600,
  });
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  frequency.setValueAtTime(tone.from * pitch, start);
  frequency.exponentialRampToValueAtTime((tone.to ?? tone.from) * pitch, end);

  source.connect(filter).connect(envelope).connect(master);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}
