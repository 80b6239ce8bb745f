import type { Tone, Tune } from '../../theme/theme';

const ATTACK_SECONDS = 0.006;
const SILENT = 0.0001;
const SEMITONES = 'C D EF G A B';

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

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

export function playTone(output: AudioNode, tone: Tone, pitch = 1): void {
  const { context } = output;
  const start = context.currentTime + (tone.at ?? 0);
  const end = start + tone.length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(tone.gain, start + ATTACK_SECONDS);
  envelope.gain.setTargetAtTime(SILENT, start + tone.length * 0.3, tone.length * 0.15);

  const source =
    tone.wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true })
      : new OscillatorNode(context, { type: tone.wave });
  // Noise gets its pitch from the filter; on a wave, the filter only takes the edge off.
  const filter = new BiquadFilterNode(context, {
    type: tone.wave === 'noise' ? 'bandpass' : 'lowpass',
    frequency: 3600,
  });
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  frequency.setValueAtTime(tone.from * pitch, start);
  frequency.exponentialRampToValueAtTime((tone.to ?? tone.from) * pitch, end);

  source.connect(filter).connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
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
