import type { Tone, Tune } from '../../theme/theme';

const ATTACK_SECONDS = 0.006;
const SILENT = 0.0001;
const SEMITONES = 'C D EF G A B';

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();
const softeners = new WeakMap<AudioNode, AudioNode>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const known = noises.get(context);
  if (known) return known;
  const noise = new AudioBuffer({ length: sampleRate, sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
    0,
  );
  noises.set(context, noise);
  return noise;
}

/** One filter for each output takes the edge off all its waves. */
function softenerFor(output: AudioNode): AudioNode {
  const known = softeners.get(output);
  if (known) return known;
  const filter = new BiquadFilterNode(output.context, { type: 'lowpass', frequency: 3600 });
  filter.connect(output);
  softeners.set(output, filter);
  return filter;
}

/** Returns the context's time at which it ends. */
export function playTone(output: AudioNode, tone: Tone, pitch = 1): number {
  const { context } = output;
  const { wave, from, to = from, length } = tone;
  const start = context.currentTime + (tone.at ?? 0);
  const end = start + length;
  const envelope = context.createGain();
  const { gain } = envelope;
  gain.value = 0;
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(tone.gain, start + ATTACK_SECONDS);
  gain.setTargetAtTime(SILENT, start + length * 0.3, length * 0.15);

  const isNoise = wave === 'noise';
  // Noise gets its pitch from a filter.
  const voice = isNoise
    ? new BiquadFilterNode(context, { type: 'bandpass' })
    : new OscillatorNode(context, { type: wave });
  const source =
    voice instanceof OscillatorNode
      ? voice
      : new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
  voice.frequency.value = from * pitch;
  // A ramp is worked out for every sample, even one that goes nowhere.
  if (to !== from) voice.frequency.setValueAtTime(from * pitch, start).exponentialRampToValueAtTime(to * pitch, end);

  if (isNoise) source.connect(voice);
  voice.connect(envelope).connect(isNoise ? output : softenerFor(output));
  source.start(start);
  source.stop(end);
  return end;
}

function hertzOf(note: string): number {
  const [, letter = '', sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`"${note}" is not a note`);
  const semitone = SEMITONES.indexOf(letter) + Number(sign === '#') - Number(sign === 'b');
  return 440 * 2 ** ((semitone - 9) / 12 + Number(octave) - 4);
}

/** A tune's loop, as the tones that begin on each of its steps. */
export function stepsOf({ stepsPerMinute, voices }: Tune, intensity = Infinity): Tone[][] {
  const parts = voices.map((voice) => ({ ...voice, words: voice.notes.split(/[\s|]+/) }));
  return Array.from({ length: Math.max(...parts.map(({ words }) => words.length)) }, (_, step) =>
    parts.flatMap(({ wave, gain, slide = 1, length, words, intensity: least = 0 }) => {
      const at = step % words.length;
      const word = words[at] ?? '.';
      if (word === '.' || word === '-' || intensity < least) return [];
      let held = 1;
      while (words[at + held] === '-') held++;
      const from = hertzOf(word);
      return { wave, gain, from, to: from * slide, length: ((length ?? held * 1.3) * 60) / stepsPerMinute };
    }),
  );
}
