// Gradients are worked out here and not read back from a canvas, since browsers that resist fingerprinting answer with noise.
import { createCanvas } from '../../pictures';

export type Stop = readonly [at: number, colour: string, alpha: number];
type Rgba = readonly number[];

const STEPS = 256;

function colourAt(stops: readonly (readonly [at: number, colour: Rgba])[], at: number): Rgba {
  const [from, one] = stops.findLast(([place]) => place <= at) ?? stops[0] ?? [0, []];
  const [to, other] = stops.find(([place]) => place > at) ?? [from, one];
  const share = to > from ? (at - from) / (to - from) : 0;
  return one.map((value, channel) => value + ((other[channel] ?? 0) - value) * share);
}

function over(below: Rgba, above: Rgba): Rgba {
  const top = above[3] ?? 0;
  const rest = (below[3] ?? 0) * (1 - top);
  const mixed = (channel: number): number =>
    ((above[channel] ?? 0) * top + (below[channel] ?? 0) * rest) / (top + rest || 1);
  return [mixed(0), mixed(1), mixed(2), top + rest];
}

/** Gradients laid over each other, as a function from a place between `from` and `to` to a packed colour. */
export function blend(from: number, to: number, layers: readonly (readonly Stop[])[]): (at: number) => number {
  const share = (at: number): number => Math.max(0, Math.min(1, (at - from) / (to - from)));
  const context = createCanvas(1, 1);
  const gradients = layers.map((stops) =>
    stops
      .map(([at, colour, alpha]): [number, Rgba] => {
        // Reading `fillStyle` back turns any CSS colour into #rrggbb.
        context.fillStyle = colour;
        const hex = Number.parseInt(context.fillStyle.slice(1), 16);
        return [share(at), [hex >> 16, (hex >> 8) & 255, hex & 255, alpha]];
      })
      .sort(([a], [b]) => a - b),
  );
  const bytes = new Uint8ClampedArray(STEPS * 4);
  for (let step = 0; step < STEPS; step++) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = gradients
      .map((stops) => colourAt(stops, (step + 0.5) / STEPS))
      .reduce(over);
    bytes.set([red, green, blue, alpha * 255], step * 4);
  }
  const shades = new Uint32Array(bytes.buffer);
  return (at) => shades[Math.round(share(at) * (STEPS - 1))] ?? 0;
}
