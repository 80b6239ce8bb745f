const HIGHEST_SAMPLE = 0.95;
const CURVE_POINTS = 257;

/** Where sounds go in. Each bus has a volume of its own. */
export interface Mixer {
  readonly music: GainNode;
  readonly game: GainNode;
  /** Menus must answer also while the game is paused. */
  readonly menus: GainNode;
}

/** A compressor evens out a pile of sounds, and a soft ceiling after it makes clipping impossible. */
export function createMixer(context: BaseAudioContext): Mixer {
  const curve = Array.from(
    { length: CURVE_POINTS },
    (_, point) => HIGHEST_SAMPLE * Math.tanh((2 * point) / (CURVE_POINTS - 1) - 1),
  );
  const compressor = new DynamicsCompressorNode(context, { threshold: -12, ratio: 12 });
  compressor.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  const bus = (): GainNode => {
    const node = new GainNode(context);
    node.connect(compressor);
    return node;
  };
  return { music: bus(), game: bus(), menus: bus() };
}
